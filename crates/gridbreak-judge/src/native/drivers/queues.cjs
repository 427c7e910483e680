// The queues that LeetCode gives every solution, with the calls of both its older and its newer library.

class Deque {
  #items = new Map();
  #first = 0;

  constructor(values = []) {
    for (const value of values) this.pushBack(value);
  }
  size() {
    return this.#items.size;
  }
  isEmpty() {
    return this.size() === 0;
  }
  front() {
    return this.#items.get(this.#first) ?? null;
  }
  back() {
    return this.#items.get(this.#first + this.size() - 1) ?? null;
  }
  pushBack(value) {
    this.#items.set(this.#first + this.size(), value);
    return this;
  }
  pushFront(value) {
    this.#first -= 1;
    this.#items.set(this.#first, value);
    return this;
  }
  popFront() {
    const value = this.front();
    if (this.#items.delete(this.#first)) this.#first += 1;
    return value;
  }
  popBack() {
    const value = this.back();
    this.#items.delete(this.#first + this.size() - 1);
    return value;
  }
  toArray() {
    return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index));
  }
  clear() {
    this.#items.clear();
  }
}

class Queue extends Deque {
  static fromArray(values) {
    return new Queue(values);
  }
}
Object.assign(Queue.prototype, {
  enqueue: Deque.prototype.pushBack,
  push: Deque.prototype.pushBack,
  dequeue: Deque.prototype.popFront,
  pop: Deque.prototype.popFront,
});

// A binary heap.
class PriorityQueue {
  #items = [];
  #compare;

  constructor(compare, values = []) {
    this.#compare = compare.compare ?? compare;
    for (const value of values) PriorityQueue.prototype.enqueue.call(this, value);
  }
  static fromArray(values, compare) {
    return new PriorityQueue(compare, values);
  }
  size() {
    return this.#items.length;
  }
  isEmpty() {
    return this.size() === 0;
  }
  front() {
    return this.#items[0] ?? null;
  }
  enqueue(value) {
    const items = this.#items;
    let hole = items.length;
    while (hole > 0 && this.#compare(items[(hole - 1) >> 1], value) > 0) {
      items[hole] = items[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    items[hole] = value;
    return this;
  }
  dequeue() {
    const items = this.#items;
    const first = this.front();
    const last = items.pop();
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child += 1;
      if (!(this.#compare(last, items[child]) > 0)) break;
      items[hole] = items[child];
      hole = child;
    }
    if (items.length > 0) items[hole] = last;
    return first;
  }
  push(...values) {
    return this.enqueue(...values);
  }
  pop() {
    return this.dequeue();
  }
  toArray() {
    return [...this.#items].sort(this.#compare);
  }
  clear() {
    this.#items = [];
  }
}

// The older library takes a priority for each element, and gives both back. The newer takes a function for it.
function ordered(sign) {
  return class extends PriorityQueue {
    #priorityOf;

    constructor(options) {
      const key = typeof options === "function" ? options : (value) => value;
      const priority = (item) => (item instanceof Prioritized ? item.priority : key(item));
      super(options?.compare ?? ((one, other) => sign * (priority(one) > priority(other) ? 1 : -1)));
      this.#priorityOf = options?.priority;
    }
    enqueue(value, priority = this.#priorityOf?.(value)) {
      return super.enqueue(priority === undefined ? value : new Prioritized(value, priority));
    }
  };
}

class Prioritized {
  constructor(element, priority) {
    this.element = element;
    this.priority = priority;
  }
}

module.exports = { Deque, Queue, PriorityQueue, MinPriorityQueue: ordered(1), MaxPriorityQueue: ordered(-1) };
