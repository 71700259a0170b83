-- AlterTable
ALTER TABLE "Party" ADD COLUMN "contest" JSONB;
