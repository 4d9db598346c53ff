// The package has no types for its table, and its index brings two more packages with it.
declare module 'currency-codes/data.js' {
  const currencies: { code: string; digits: number; currency: string }[];
  export default currencies;
}
