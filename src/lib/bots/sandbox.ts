import variant from '@jitl/quickjs-wasmfile-release-sync';
import { range } from 'es-toolkit';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { type Weapon, WEAPONS } from '../weapons';
import { seededRandom } from './chance';
import type { Fault, FaultReason } from './fault';
import { HARNESS, THROWS } from './harness';
import { MAX_LOG_LINES, MAX_TEXT_LENGTH, MEMORY_MB, STEPS_A_MATCH, STEPS_A_THROW } from './limits';

/** QuickJS, compiled from `@jitl/quickjs-wasmfile-release-sync/wasm`. */
export type Engine = WebAssembly.Module;

export interface LogLine {
  round: number;
  text: string;
}

/** QuickJS asks whether to go on once in so many steps. */
const STEPS_A_CHECK = 10_000;
const PAGES_A_MB = 16;
/** The engine's build needs this much to start. */
const INITIAL_MB = 16;
/** Small enough to run out before the stack of any browser's worker does. */
const STACK_BYTES = 128 * 1024;
const NO_ROUND = -1;
const FILE = 'bot.js';
const LINE = /\bbot\.js:(\d+)/;

/** Carries a fault out of the calls that met it. */
class Stopped extends Error {
  constructor(readonly fault: Omit<Fault, 'round'>) {
    super(fault.reason);
  }
}

/**
 * One bot for one match, in an engine and a memory of its own. Nothing in it is freed piece by piece: the whole is
 * dropped with this object.
 */
export class Sandbox {
  readonly log: LogLine[] = [];
  private round = 1;
  private steps = { throw: 0, match: 0 };
  private fault: Fault | null = null;
  private started = false;
  private lastRound = NO_ROUND;
  private readonly harness: Record<'choose' | 'describe', QuickJSHandle>;

  static async open(engine: Engine, source: string, seed: string): Promise<Sandbox> {
    // QuickJS's own memory limit does not bound this heap.
    const memory = new WebAssembly.Memory({
      initial: INITIAL_MB * PAGES_A_MB,
      maximum: MEMORY_MB * PAGES_A_MB,
    });
    const quickJs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: engine, wasmMemory: memory }),
    );
    const context = quickJs.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    return new Sandbox(context, memory, source, seededRandom(seed));
  }

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    private readonly source: string,
    random: () => number,
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      this.steps.throw += STEPS_A_CHECK;
      this.steps.match += STEPS_A_CHECK;
      return this.spentBudget() !== null;
    });
    const print = context.newFunction('print', (text) => {
      if (this.log.length < MAX_LOG_LINES)
        this.log.push({ round: this.round, text: tidy(this.textOf(text)) });
    });
    const state = range(4).map(() => context.newNumber((random() * 2 ** 32) | 0));
    const setUp = context.evalCode(HARNESS, 'harness.js', { type: 'global' }).unwrap();
    const parts = context.callFunction(setUp, context.undefined, print, ...state).unwrap();
    this.harness = { choose: context.getProp(parts, 0), describe: context.getProp(parts, 1) };
  }

  /** The next throw. After a fault, that fault for ever. */
  choose(): Weapon | Fault {
    if (this.fault) return this.fault;
    try {
      const weapon = this.think();
      this.round += 1;
      this.steps.throw = 0;
      return weapon;
    } catch (error) {
      const fault = error instanceof Stopped ? error.fault : crashOf(error);
      return (this.fault = { ...fault, round: this.round });
    }
  }

  /** Adds the round of the last throw to the history. */
  observe(mine: Weapon | null, theirs: Weapon | null): void {
    this.lastRound = THROWS.indexOf(mine) * THROWS.length + THROWS.indexOf(theirs);
  }

  private think(): Weapon {
    const { context, harness } = this;
    if (!this.started) this.start();
    const result = context
      .newNumber(this.lastRound)
      .consume((round) => context.callFunction(harness.choose, context.undefined, round));
    this.lastRound = NO_ROUND;
    if (result.error) throw this.stoppedBy(result.error, 'BOT_THREW');
    // A promise can swallow the interruption.
    const spent = this.spentBudget();
    if (spent) throw new Stopped({ reason: spent, line: null, detail: '' });

    return result.value.consume((answer) => {
      const type = context.typeof(answer);
      const weapon = type === 'number' && WEAPONS[context.getNumber(answer)];
      if (weapon) return weapon;
      const reason = type === 'undefined' ? 'BOT_WITHOUT_CHOOSE' : 'BOT_BAD_WEAPON';
      throw new Stopped({ reason, line: null, detail: tidy(this.textOf(answer)) });
    });
  }

  private start(): void {
    const { context, source } = this;
    this.started = true;
    const compiled = context.evalCode(source, FILE, { type: 'global', compileOnly: true });
    if (compiled.error) throw this.stoppedBy(compiled.error, 'BOT_SYNTAX');
    const { error } = context.evalCode(source, FILE, { type: 'global' });
    if (error) throw this.stoppedBy(error, 'BOT_THREW');
  }

  private spentBudget(): FaultReason | null {
    if (this.steps.throw > STEPS_A_THROW) return 'BOT_THROW_BUDGET';
    return this.steps.match > STEPS_A_MATCH ? 'BOT_MATCH_BUDGET' : null;
  }

  private stoppedBy(error: QuickJSHandle, otherwise: FaultReason): Stopped {
    const { context, harness } = this;
    const spent = this.spentBudget();
    const told = context.callFunction(harness.describe, context.undefined, error);
    const [stack = '', ...rest] = (told.error ? '' : this.textOf(told.value)).split('\n\n');
    const message = rest.join('\n\n');
    const line = Number(LINE.exec(stack)?.[1]) || null;
    const limit = spent ?? this.limitNamedBy(message);
    return new Stopped({ reason: limit ?? otherwise, line, detail: limit ? '' : tidy(message) });
  }

  private limitNamedBy(message: string): FaultReason | null {
    if (/^(Internal|Syntax)Error: stack overflow/.test(message)) return 'BOT_STACK';
    // With no room even for an error, QuickJS throws null.
    const isFull = this.memory.buffer.byteLength > 0.9 * MEMORY_MB * 2 ** 20;
    const ranOut = /^InternalError: (out of memory|string too long)/.test(message);
    return ranOut || (isFull && ['', 'null', 'object'].includes(message)) ? 'BOT_MEMORY' : null;
  }

  /** Turning any other value into text would run the bot's code. */
  private textOf(value: QuickJSHandle): string {
    return this.context.typeof(value) === 'string' ? this.context.getString(value) : '';
  }
}

/** For an error of the engine itself: the thread's stack ran out before its own, or it had no memory left to work in. */
function crashOf(error: unknown): Omit<Fault, 'round'> {
  const isStack = error instanceof Error && /stack|recursion/i.test(error.message);
  return { reason: isStack ? 'BOT_STACK' : 'BOT_MEMORY', line: null, detail: '' };
}

/** Short, and with no half of a character, which the database could not hold. */
function tidy(text: string): string {
  return text.slice(0, MAX_TEXT_LENGTH).replace(/[\0\p{Cs}]/gu, '\ufffd');
}
