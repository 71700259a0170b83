import type { ComponentType, ReactNode } from 'react';

interface FeatureProps {
  icon: ComponentType;
  title: string;
  blurb: string;
  /** Its one button. */
  children: ReactNode;
}

/** Something else to do in the arcade. */
export function Feature({ icon: Icon, title, blurb, children }: FeatureProps) {
  return (
    <section className="feature">
      <Icon />
      <h2>{title}</h2>
      <p className="muted">{blurb}</p>
      {children}
    </section>
  );
}
