import { VERSION } from '../platform/version.js';

// These are the same for everyone. Nothing from a request or the database is put into them.

// There is no manifest on purpose. Without one, an icon on a home screen opens the address that it
// was made from, key and all.
export function documentOf(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#24103a">
<title>${title}</title>
<meta name="mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-capable" content="yes">
<link rel="apple-touch-icon" href="/assets/home-screen.png">
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/pages.css">
</head>
<body>
${body}
</body>
</html>
`;
}

export function pageRunning(script: string, title: string): string {
  return documentOf(
    `${title} · Headtable`,
    `<div id="page"></div>
<noscript><p class="notice">This page needs JavaScript.</p></noscript>
<script defer src="/assets/${script}.js"></script>`,
  );
}

export const HOME = documentOf(
  'Headtable',
  `<main class="column home">
<img src="/assets/icon.svg" alt="" width="72" height="72">
<h1>Headtable</h1>
<p class="lead">Your club's Bunko and Tablero nights: who is coming, every table's score, and the season's standings.</p>
<div id="page"></div>
<div class="doors">
<section class="card">
<h2>Have an organiser's key?</h2>
<p>Bring it to the desk. It starts the night, prints the tables' cards, and gives you links to the board and the leaderboard.</p>
<a class="button" href="/desk">Open the desk</a>
</section>
<section class="card">
<h2>New to a club?</h2>
<p>Ask its organiser for the link to join. To keep a table's score, point your phone's camera at the card on it.</p>
</section>
<section class="card">
<h2>Building?</h2>
<p>These pages use only the public API, and so can yours. It is described in <a href="/openapi.json">OpenAPI</a>.</p>
<a class="button" href="/docs">Read the API's docs</a>
</section>
</div>
<p class="quiet">Version ${VERSION} · <a href="/assets/licences.txt">Fonts and libraries</a></p>
</main>
<script defer src="/assets/front-door.js"></script>`,
);

export const NO_SUCH_PAGE = documentOf(
  'No such page · Headtable',
  `<main class="column narrow">
<h1>There is no such page</h1>
<p class="lead">Check the address for a slip, or ask your organiser for the link again.</p>
<a class="button primary" href="/">Go to the front page</a>
</main>`,
);
