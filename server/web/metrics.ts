// What `/metrics` tells Prometheus.

import type { RequestHandler } from "express";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { isSame } from "../runtime/tokens.ts";
import type { Sessions } from "../sessions/sessions.ts";
import type { Store } from "../store/store.ts";

export class Metrics {
  private readonly registry = new Registry();
  private readonly refusals = new Counter({
    name: "termcade_refusals_total",
    help: "Connections, messages and requests that were refused",
    labelNames: ["reason"],
    registers: [this.registry],
  });

  constructor(
    private readonly token: string,
    sessions: Sessions,
    store: Store | undefined,
  ) {
    const registers = [this.registry];
    collectDefaultMetrics({ register: this.registry });
    new Gauge({
      name: "termcade_sessions",
      help: "Sessions on this server",
      labelNames: ["state"],
      registers,
      collect() {
        for (const [state, count] of Object.entries(sessions.counts)) this.set({ state }, count);
      },
    });
    if (!store) return;
    new Counter({
      name: "termcade_store_errors_total",
      help: "Times that the database failed or stopped answering",
      registers,
      collect() {
        this.reset();
        this.inc(store.connection.errors);
      },
    });
    new Gauge({
      name: "termcade_waiting_scores",
      help: "Scores that wait in memory for the database",
      registers,
      collect() {
        this.set(store.health.waitingScores);
      },
    });
  }

  refused(reason: string): void {
    this.refusals.inc({ reason });
  }

  readonly serve: RequestHandler = async (request, response) => {
    const given = /^bearer +(.*)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
    if (isSame(given, this.token))
      response.type(this.registry.contentType).send(await this.registry.metrics());
    else response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "A bearer token is needed." });
  };
}
