// A hosted program as one entry of a site with a lobby: when it ends, Enter leads back there.
import type { ProgramSpec } from "../hosted/spec.ts";
import type { Launcher, Program, ProgramPort, SessionInfo, Snapshot, Viewport } from "../runtime/program.ts";

export class ProgramInLobby implements Program {
  private readonly program: Program;
  /** Once the program has ended, this is the notice that says so. */
  private ending: string | undefined;

  constructor(
    private readonly spec: ProgramSpec,
    /** This is what the site's own address shows. */
    private readonly home: "lobby" | "gallery",
    launch: Launcher,
    info: SessionInfo,
    private readonly port: ProgramPort,
  ) {
    this.program = launch(info, {
      token: port.token,
      write: (text) => port.write(text),
      hint: (hints) => this.ending ?? port.hint(hints),
      withdraw: () => port.withdraw(),
      moveTo: (place) => port.moveTo(place),
      open: (place) => port.open(place),
      notify: (text) => port.notify(text),
      becomePlayer: (token) => port.becomePlayer(token),
      exit: (code) => this.exited(code),
      end: (reason) => port.end(reason),
      fail: (error) => port.fail(error),
    });
  }

  get keepMs(): number | undefined {
    return this.program.keepMs;
  }

  start(): void {
    this.ending = undefined;
    this.port.moveTo({ game: this.spec.id });
    this.sendSize();
    this.program.start();
  }

  input(keys: string): void {
    if (!this.ending) this.program.input(keys);
    else if (/[\r\n]/.test(keys)) this.port.open({});
  }

  async paste(text: string): Promise<boolean> {
    return !this.ending && ((await this.program.paste?.(text)) ?? false);
  }

  resize(viewport: Viewport): void {
    this.program.resize(viewport);
  }

  async redraw(): Promise<void> {
    this.sendSize();
    await this.program.redraw();
    this.offerLobby();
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

  private exited(code: number): void {
    this.ending = `The program ended${code === 0 ? "" : ` with exit code ${code}`}. Press Enter for the ${this.home}, or Run Program to start it again.`;
    // Keys that were on their way to the program must not clear its last screen.
    this.port.withdraw();
    this.offerLobby();
  }

  private offerLobby(): void {
    if (!this.ending) return;
    this.port.hint({ choices: [{ label: `Back to the ${this.home}`, value: "" }], numeric: false });
    this.port.notify(this.ending);
  }
}
