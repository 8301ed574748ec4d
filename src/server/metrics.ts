import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '@/db/core/database';
import type { Meters } from '@/services/dependencies';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

export class Metrics implements Meters {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];

  private readonly moves = new Counter({
    name: 'roshambo_moves_total',
    help: 'Moves answered with success.',
    registers: this.registers,
  });

  private readonly operations = new Histogram({
    name: 'roshambo_operation_seconds',
    help: 'Time taken to answer a query or a mutation.',
    labelNames: ['transport'],
    buckets: BUCKETS,
    registers: this.registers,
  });

  private readonly deadlineLag = new Histogram({
    name: 'roshambo_deadline_lag_seconds',
    help: 'Time from a deadline, grace included, until its outcome was stored.',
    buckets: BUCKETS,
    registers: this.registers,
  });

  moveAnswered(): void {
    this.moves.inc();
  }

  deadlineEnforced(lateMs: number): void {
    this.deadlineLag.observe(lateMs / 1000);
  }

  operationAnswered(transport: 'http' | 'websocket' | 'sse', startedAt: number): void {
    this.operations.observe({ transport }, (performance.now() - startedAt) / 1000);
  }

  createServer(database: Database, openSockets: () => number): Server {
    const { pool } = database;
    collectDefaultMetrics({ register: this.registry });
    this.gauge('roshambo_sockets', 'Open WebSockets and event streams.', openSockets);
    this.gauge('roshambo_pool_connections', 'Database connections.', () => pool.totalCount);
    this.gauge('roshambo_pool_idle', 'Database connections not in use.', () => pool.idleCount);
    this.gauge('roshambo_pool_waiting', 'Statements waiting for a connection.', () => database.waiting);
    return createServer((_, response) => {
      response.setHeader('content-type', this.registry.contentType);
      void this.registry.metrics().then((text) => response.end(text));
    });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: this.registers,
      collect: () => gauge.set(read()),
    });
  }
}
