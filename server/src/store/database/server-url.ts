// Reads DATABASE_URL, and says what to change in it when it leads nowhere.
import { Refusal } from '#shared/engine/refusal.ts';

/** An `@` in the path or after a `#` was meant to end a password. */
const SPLIT_PASSWORD = /^[^?]*\/\/[^?]*\/[^?]*@|#.*@/;
/** The driver verifies the certificate in these modes too, and warns of that at length. */
const VERIFYING_MODES = /([?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;
const UNKNOWN_AUTHORITY = /^(DEPTH_ZERO_)?SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

export interface ServerUrl {
  connectionString: string;
  /** From `?schema=`, as Prisma spells it. */
  schema: string | undefined;
}

export function readServerUrl(url: string): ServerUrl {
  // The driver also takes an address with no host, whose socket is named in the query.
  const parsed = URL.parse(url) ?? URL.parse(url.replace('@/', '@localhost/'));
  if (!parsed || SPLIT_PASSWORD.test(url)) {
    throw new Refusal(
      'DATABASE_URL is not a whole address: in its password, write # as %23, / as %2F, ? as %3F and % as %25.',
    );
  }
  const { searchParams } = parsed;
  return {
    connectionString: searchParams.has('uselibpqcompat') ? url : url.replace(VERIFYING_MODES, '$1verify-full'),
    schema: searchParams.get('schema') || undefined,
  };
}

function remedyFor({ code = '', message }: NodeJS.ErrnoException): string {
  if (UNKNOWN_AUTHORITY.test(code)) {
    return '; add sslrootcert=/path/to/its-authority.pem to the address, or use sslmode=no-verify to encrypt without checking';
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return '; use a name that its certificate has, or uselibpqcompat=true&sslmode=verify-ca to check only the authority';
  }
  if (/no encryption|SSL off|SSL required/.test(message)) return '; add sslmode=require to the address';
  if (/does not support SSL/.test(message)) return '; take sslmode out of the address';
  return '';
}

export function connectionRefusal(cause: NodeJS.ErrnoException): Refusal {
  const reason = (cause.message || `${cause.code}`).replace(/\.$/, '');
  return new Refusal(`The database in DATABASE_URL cannot be reached: ${reason}${remedyFor(cause)}.`, { cause });
}
