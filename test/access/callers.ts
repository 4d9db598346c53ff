export const ORGANISER = ['organiser'];
export const KEY_MAKERS = ['admin', 'organiser'];
export const SCOREKEEPERS = ['organiser', 'scorekeeper'];
export const AT_THE_TABLE = [...SCOREKEEPERS, 'table'];
export const MEMBERS = [...SCOREKEEPERS, 'member'];
export const AT_THE_DOOR = ['organiser', 'door'];
export const FOR_HERSELF = ['organiser', 'member'];
export const SPECTATORS = [...MEMBERS, 'door', 'viewer', 'public'];
export const IN_THE_ROOM = [...SPECTATORS, 'table'];

export const NIGHT = '/v1/nights/{night}';
export const ROUND = `${NIGHT}/rounds/{round}`;
export const TABLE = `${ROUND}/tables/{table}`;
