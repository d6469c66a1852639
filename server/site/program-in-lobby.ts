// A hosted program as one entry of a site with a lobby: when it ends, Enter leads back there.
import type { ProgramSpec } from "../hosted/spec.ts";
import { exitNotice } from "../protocol.ts";
import type { Launcher, Program, ProgramPort, SessionInfo, Snapshot, Viewport } from "../runtime/program.ts";

export class ProgramInLobby implements Program {
  private readonly program: Program;

  constructor(
    private readonly spec: ProgramSpec,
    /** This is what the site's own address shows. */
    home: "lobby" | "gallery",
    launch: Launcher,
    info: SessionInfo,
    private readonly port: ProgramPort,
  ) {
    this.program = launch(info, {
      token: port.token,
      write: (text) => port.write(text),
      hint: (hints) => port.hint(hints),
      withdraw: () => port.withdraw(),
      moveTo: (place) => port.moveTo(place),
      open: (place) => port.open(place),
      notify: (text) => port.notify(text),
      becomePlayer: (token) => port.becomePlayer(token),
      offerDownloads: (downloads) => port.offerDownloads?.(downloads),
      exit: (status) =>
        port.exit(status, {
          place: {},
          hints: { choices: [{ label: `Back to the ${home}`, value: "" }], numeric: false },
          notice: exitNotice(status, ` for the ${home},`),
        }),
      end: (reason) => port.end(reason),
      fail: (error) => port.fail(error),
    });
  }

  get keepMs(): number | undefined {
    return this.program.keepMs;
  }

  start(): void {
    this.port.moveTo({ game: this.spec.id });
    this.sendSize();
    this.program.start();
  }

  input(keys: string): void {
    this.program.input(keys);
  }

  async paste(text: string): Promise<boolean> {
    return (await this.program.paste?.(text)) ?? false;
  }

  resize(viewport: Viewport): void {
    this.program.resize(viewport);
  }

  async redraw(): Promise<void> {
    this.sendSize();
    await this.program.redraw();
  }

  snapshot(): Promise<Snapshot> {
    return this.program.snapshot();
  }

  setAttached(attached: boolean): void {
    this.program.setAttached?.(attached);
  }

  setPaused(paused: boolean): void {
    this.program.setPaused(paused);
  }

  stop(): Promise<void> {
    return this.program.stop();
  }

  /** The page may have been made for another version of the program, with another size. */
  private sendSize(): void {
    if (this.spec.size) this.port.fixSize?.(this.spec.size);
  }
}
