export const whoMay = {
  'GET /v1/address': ['anyone'],
  'GET /v1/clubs/{club}/export': ['organiser'],
  'POST /v1/clubs/import': ['admin'],
  'POST /v1/admin/verify': ['admin'],
  'POST /v1/admin/rebuild': ['admin'],
  'GET /v1/admin/backup': ['admin'],
  'GET /v1/admin/metrics': ['admin'],
};
