/** Running programs as another user, where the checker is root and has no sandbox. They then can't touch its results. */
import { execFileSync } from "node:child_process";
import { chmodSync, lchownSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/errors.ts";
import { quote } from "../base/text.ts";
import type { User } from "./process.ts";

export function userCalled(name: string): User {
  if (process.getuid?.() !== 0)
    throw new InputError("only root can run programs as another user: leave this out");
  const idOf = (flag: string): number =>
    Number(execFileSync("id", [flag, "--", name], { encoding: "utf8", stdio: "pipe" }));
  let user: User;
  try {
    user = { uid: idOf("-u"), gid: idOf("-g") };
  } catch {
    throw new InputError(`there is no user called ${quote(name)}: make one, or give nobody`);
  }
  if (user.uid === 0)
    throw new InputError(`${quote(name)} is root: give a user with no rights, such as nobody`);
  // Whatever the checker writes for a program, the program must be able to read.
  process.umask(0o022);
  return user;
}

export const letRead = (folder: string): void => chmodSync(folder, 0o755);

/** For a copy that the checker won't write in again. */
export function handOver(folder: string, user: User): void {
  // From the inside out, and never through a link, so that the user can't steer it elsewhere.
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) handOver(path, user);
    else lchownSync(path, user.uid, user.gid);
  }
  lchownSync(folder, user.uid, user.gid);
}
