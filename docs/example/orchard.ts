// One tree for everybody: an apple that you pick is gone for the others.
import { type Board, count, type Game, identify, menu, most, z } from "termcade";

const BOARD: Board = { id: "orchard", title: "Orchard", shown: 10, heading: "Apples", merit: most };
const apples = z.int().min(0);
const CROP = 100;

const orchard: Game<never> = {
  id: "orchard",
  title: "Orchard",
  tagline: "pick apples while there are any",
  background: ["There is one tree, and everybody knows about it."],
  rules: ["Pick an apple, or look at the tree."],
  farewell: "Mind the wasps.",
  boards: [BOARD],
  schema: z.never(),
  async play(io) {
    if (!io.name) await identify(io);
    const world = io.openWorld({ name: io.name, events: z.string(), hear: (news) => io.print([news]) });
    world.goTo("tree");
    for (let picking = false; ; ) {
      const seen = await world.change((state) => {
        const tree = state.shared(apples, "tree") ?? CROP;
        const basket = state.character(apples, io.player) ?? 0;
        if (!picking || tree === 0) return { tree, basket, picked: false };
        state.setShared("tree", tree - 1);
        state.setCharacter(io.player, basket + 1);
        state.score({ board: BOARD, score: basket + 1 });
        return { tree: tree - 1, basket: basket + 1, picked: true };
      });
      if (seen.picked) world.tell("tree", `${world.name} picks an apple.`);
      const company = world.people("tree").map(({ name }) => `${name} is here.`);
      io.print([`The tree has ${count(seen.tree, "apple")}, and you have ${seen.basket}.`, ...company]);
      picking = await io.ask(
        menu("Pick or look", [
          { key: "p", label: "Pick", value: true },
          { key: "l", label: "Look", value: false },
        ]),
      );
    }
  },
};
export default orchard;
