import { sameSurname } from '@contract/surnames';
import type { Traveller } from '@contract/traveller-schema';
import type { Context } from '../../platform/core/context';
import type { PmsDocument, PmsStay } from '../../providers/pms/provider';
import { registrationOf } from '../register/registrations';
import { namedGuests } from './people';
import type { Link } from './state';

function documentOf({
  document,
  document_number,
  issued_on,
  issued_by,
  department,
  expires_on,
}: Traveller): PmsDocument {
  return {
    kind: document,
    number: document_number,
    issuedOn: issued_on,
    issuedBy: issued_by,
    department,
    expiresOn: expires_on,
  };
}

/** The system cannot be given a new guest. False if it has no one by the name of someone who is registered. */
export async function sendDocuments(ctx: Context, link: Link, stayId: number, theirs: PmsStay): Promise<boolean> {
  const people = (await registrationOf(ctx, stayId))?.people ?? [];
  const guests = await namedGuests(link, theirs, 'soon');
  const told = new Set<string>();
  for (const { details } of people) {
    const guest = guests.find(
      ({ id, name }) =>
        name && !told.has(id) && sameSurname(name.surname, details.surname) && sameSurname(name.name, details.name),
    );
    if (!guest) continue;
    await link.pms.setDocument(guest.id, documentOf(details));
    told.add(guest.id);
  }
  return told.size === people.length;
}
