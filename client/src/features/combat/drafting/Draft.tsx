export const Draft = () => null;
