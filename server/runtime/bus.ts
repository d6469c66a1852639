// Messages between sessions, on this server and, through a relay, on others. Delivery between
// servers may fail or change order, so every message must be safe to lose or repeat.

type Listener<Message> = (message: Message) => void;

export class Bus {
  private readonly topics = new Map<string, Set<Listener<never>>>();
  /** Carries a message to the other servers, where there are any. */
  relay: ((topic: string, message: unknown) => void) | undefined;

  /** Returns the function that unsubscribes. */
  subscribe<Message>(topic: string, listener: Listener<Message>): () => void {
    const listeners = this.topics.get(topic) ?? new Set();
    this.topics.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.topics.delete(topic);
    };
  }

  publish(topic: string, message: unknown): void {
    this.relay?.(topic, message);
    this.deliver(topic, message);
  }

  /** Reaches this server's listeners only. */
  deliver(topic: string, message: unknown): void {
    for (const listener of this.topics.get(topic) ?? []) listener(message as never);
  }
}
