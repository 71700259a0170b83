/** For any file that is opened or imported. Tiled's wordiest encoding takes 1 MB for a layer of 256 by 192. */
export const MAX_LEVEL_FILE_BYTES = 8 * 1024 * 1024;
