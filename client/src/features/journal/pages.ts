/** These load together, so that the chat is at hand whenever the journal is. */
export { Chat } from "./Chat";
export { Journal } from "./Journal";
export { UndoButton } from "./UndoButton";
