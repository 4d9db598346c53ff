import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DialogButton } from './dialog.js';
import { withKey } from './page.js';

interface Props {
  readonly path: string;
  readonly secret: string | null;
}

/**
 * An icon on an iPhone's home screen shares no storage with Safari, and has only the address that it
 * was made from. So the key is in the address for as long as the steps are shown.
 */
export function AddToHomeScreen(props: Props): JSX.Element {
  return <DialogButton words="Add to the home screen">{() => <Steps {...props} />}</DialogButton>;
}

function Steps({ path, secret }: Props): JSX.Element {
  useLayoutEffect(() => {
    const before = location.href;
    history.replaceState(null, '', withKey(path, secret));
    return () => {
      history.replaceState(null, '', before);
    };
  }, []);
  return (
    <>
      <p>Do this while these words are showing. The icon then opens without signing in.</p>
      <p>
        <b>iPhone or iPad:</b> tap Share, then “Add to Home Screen”.
      </p>
      <p>
        <b>Android:</b> tap the browser's menu, then “Add to Home screen”.
      </p>
    </>
  );
}
