import helmet from 'helmet';

const SELF = "'self'";
const NONE = "'none'";

/** A page may load from, and talk to, the arcade alone. Nothing here assumes HTTPS, since a LAN has none. */
export const setSecurityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: [NONE],
      // Workers and the stored rules of old replays fall under this too.
      scriptSrc: [SELF],
      styleSrc: [SELF],
      styleSrcAttr: ["'unsafe-inline'"],
      // The games draw their own pictures.
      imgSrc: [SELF, 'data:', 'blob:'],
      fontSrc: [SELF],
      manifestSrc: [SELF],
      connectSrc: [SELF],
      baseUri: [SELF],
      formAction: [SELF],
      frameAncestors: [NONE],
    },
  },
  xFrameOptions: { action: 'deny' },
  // A party's link lets people in, so it is never passed to another site.
  referrerPolicy: { policy: 'same-origin' },
  // It would bind the whole host, of which the arcade may be one path. That is for whoever runs the proxy to choose.
  strictTransportSecurity: false,
  // Over plain HTTP, browsers ignore these two and complain.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});
