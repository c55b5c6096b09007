declare module "*.css";

declare module "icon:*" {
  const drawing: import("./ui/Icon").Drawing;
  export default drawing;
}

declare module "mana:*" {
  const drawing: import("./ui/Icon").Drawing;
  export default drawing;
}
