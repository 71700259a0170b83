// Zod tries `new Function` when it builds its first schema, and the pages' security policy logs that as a violation.
// `z.config({ jitless: true })` would stop it, but would load Zod on pages that do not use it. So this sets the object
// that Zod reads its settings from. Import it before anything that builds a schema.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
