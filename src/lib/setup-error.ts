/** Something that whoever runs the server must put right. It is shown as one line, without a stack. */
export class SetupError extends Error {}
