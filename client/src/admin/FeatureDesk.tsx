import type { Features } from '#shared/protocol/policy.ts';
import { useApi } from '../api/api.ts';
import { Listing } from '../boards/Listing.tsx';
import { Order } from './Order.tsx';

const FEATURES: { id: keyof Features; title: string; whenOff: string }[] = [
  { id: 'publishing', title: 'Publishing', whenOff: 'Nobody can publish or revise a level. Published ones stay.' },
  {
    id: 'listedParties',
    title: 'Listed parties',
    whenOff: 'No party is listed, and there is no quick play. Codes and links still work.',
  },
  { id: 'registration', title: 'New registrations', whenOff: 'Nobody can register. Guests and accounts still play.' },
];

export function FeatureDesk() {
  const { data, error, mutate } = useApi<Features>('features');
  return (
    <Listing
      title="Features"
      rows={data && FEATURES.map((feature) => ({ ...feature, isOn: data[feature.id] }))}
      keyOf={({ id }) => id}
      empty="Nothing can be turned off."
      error={error}
      columns={[
        {
          title: 'Feature',
          kind: 'text',
          cell: ({ title, isOn, whenOff }) => (
            <>
              <b>{title}</b>
              <span className={isOn ? 'tag' : 'tag problem'}>{isOn ? 'on' : 'off'}</span>
              {!isOn && <small className="muted">{whenOff}</small>}
            </>
          ),
        },
        {
          title: 'Powers',
          kind: 'action',
          cell: ({ id, title, isOn, whenOff }) => (
            <Order
              verb={isOn ? 'Turn off' : 'Turn on'}
              method="PATCH"
              path="policy"
              effect={isOn ? whenOff : `${title} will be on again.`}
              toBody={() => ({ [id]: !isOn })}
              onDone={() => mutate()}
            />
          ),
        },
      ]}
    />
  );
}
