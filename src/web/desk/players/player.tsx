import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { readAll, useRead } from '../../ui/cache.js';
import { ErrorNotice } from '../../ui/errors.js';
import { Choice, type Entries, TextField, Tick } from '../../ui/form.js';
import { tellWarnings } from '../../ui/questions.js';
import { goTo } from '../../ui/router.js';
import { nameOf, namesOf, say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { RosterProps } from '../context.js';
import { PlayerHistory } from '../history.js';
import { Invitation } from './invitations.js';

interface Props extends RosterProps {
  readonly player: Models['Player'];
}

export function PlayerPage(props: Props): JSX.Element {
  const { client, club, player } = props;
  const name = nameOf(player);
  return (
    <>
      <h1>{name}</h1>
      <Details {...props} />
      <Invitation {...props} />
      <PlayerHistory client={client} club={club} playerId={player.id} />
      <Duplicates {...props} />
      <section class="card">
        <h2>If she asks to be forgotten</h2>
        <p>
          Erasing removes her name and contact details for good. Her results stay, as “Former
          player”. If she has only stopped coming, untick “She still plays” instead, which also ends
          her links.
        </p>
        <WriteButton
          ask={`Erase ${name}? This cannot be undone.`}
          write={(id) => client.erasePlayer({ player: player.id }, { id })}
          then={(erased) => {
            tellWarnings(erased);
            goTo('/desk/players', { replace: true });
          }}
        >
          Erase her
        </WriteButton>
      </section>
    </>
  );
}

function Details({ client, player, onChanged }: Props): JSX.Element {
  const save = ({ text, ticked, changes }: Entries): Promise<unknown> =>
    client.changePlayer(
      { player: player.id },
      changes({
        name: text('name'),
        email: text('email') || null,
        phone: text('phone') || null,
        address: text('address') || null,
        sharesContact: ticked('sharesContact'),
        stationary: ticked('stationary'),
        active: ticked('active'),
        substitute: ticked('substitute'),
      }),
    );
  const question = ({ changed, text }: Entries): string | undefined => {
    if (!player.organiser || !changed('email')) return undefined;
    const who = text('email') ? `Whoever reads ${text('email')} can then run the club.` : '';
    return `${nameOf(player)} is an organiser, and this signs her out everywhere. ${who}`;
  };
  return (
    <section class="card">
      <h2>Her details</h2>
      <WriteForm submit="Save" edits ask={question} write={save} then={onChanged}>
        <div class="fields">
          <TextField label="Name" name="name" value={player.name} required />
          <TextField label="Email" name="email" type="email" value={player.email} />
          <TextField label="Phone" name="phone" type="tel" value={player.phone} />
          <TextField
            label="Address"
            hint={say('The nights that she hosts are here.')}
            name="address"
            value={player.address}
          />
          <Tick name="active" checked={player.active}>
            She still plays
          </Tick>
          <Tick name="substitute" checked={player.substitute}>
            She is a substitute, and comes when a seat is open
          </Tick>
          <Tick name="stationary" checked={player.stationary}>
            She stays in one chair all night
          </Tick>
          <Tick name="sharesContact" checked={player.sharesContact ?? false}>
            Other members may see her phone and email
          </Tick>
        </div>
      </WriteForm>
    </section>
  );
}

function Duplicates({ client, player, players, onChanged }: Props): JSX.Element {
  const merged = useRead(readAll(client, 'listDuplicates', { player: player.id }));
  const changed = (): Promise<unknown> => Promise.all([onChanged(), merged.refresh()]);
  const names = namesOf(players);
  const others = players
    .filter(({ id }) => id !== player.id)
    .map(({ id, email }) => [id, email ? `${names(id)} (${email})` : names(id)] as const);
  return (
    <section class="card">
      <h2>On the roster twice?</h2>
      <p>Merging gives her the other entry's results and answers. You can undo it here.</p>
      <WriteForm
        inline
        submit="Merge"
        ask={({ text }) =>
          `Are ${names(text('other'))} and ${nameOf(player)} one person? She will be listed as ${nameOf(player)}.`
        }
        write={({ text }, id) =>
          client.mergePlayer({ player: text('other') }, { id, into: player.id })
        }
        then={changed}
      >
        <Choice name="other" label="Her other entry" options={[['', 'Choose…'], ...others]} />
      </WriteForm>
      <ErrorNotice error={merged.error} />
      <ul class="entries">
        {merged.value?.map((duplicate) => (
          <li key={duplicate.id}>
            <span>{nameOf(duplicate)} was merged into her.</span>
            <WriteButton
              label={`Undo the merge of ${nameOf(duplicate)}`}
              write={() => client.unmergePlayer({ player: duplicate.id })}
              then={changed}
            >
              Undo
            </WriteButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
