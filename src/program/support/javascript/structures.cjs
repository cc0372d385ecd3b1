// The queues that LeetCode gives every program. A program's own class of the same name hides these.
{
  class Deque {
    #items = new Map();
    #first = 0;

    constructor(items = []) {
      for (const item of items) this.pushBack(item);
    }
    static fromArray(items) {
      return new Deque(items);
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
    pushFront(item) {
      this.#items.set(--this.#first, item);
      return this;
    }
    pushBack(item) {
      this.#items.set(this.#first + this.size(), item);
      return this;
    }
    popFront() {
      const item = this.front();
      this.#items.delete(this.#first++);
      return item;
    }
    popBack() {
      const item = this.back();
      this.#items.delete(this.#first + this.size() - 1);
      return item;
    }
    toArray() {
      return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index));
    }
    clear() {
      this.#items.clear();
    }
  }

  class Queue extends Deque {
    static fromArray(items) {
      return new Queue(items);
    }
    enqueue(item) {
      return this.pushBack(item);
    }
    push(item) {
      return this.pushBack(item);
    }
    dequeue() {
      return this.popFront();
    }
    pop() {
      return this.popFront();
    }
  }

  class PriorityQueue {
    #heap = [];
    #compare;

    constructor(compare, items = []) {
      this.#compare = compare.compare ?? compare;
      for (const item of items) this.enqueue(item);
    }
    size() {
      return this.#heap.length;
    }
    isEmpty() {
      return this.size() === 0;
    }
    front() {
      return this.#heap[0] ?? null;
    }
    toArray() {
      return [...this.#heap].sort(this.#compare);
    }
    enqueue(item) {
      const heap = this.#heap;
      let at = heap.length;
      for (; at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
      heap[at] = item;
      return this;
    }
    dequeue() {
      const heap = this.#heap;
      const first = this.front();
      const last = heap.pop();
      if (heap.length === 0) return first;
      let at = 0;
      for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
        if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
        if (!(this.#compare(last, heap[child]) > 0)) break;
        heap[at] = heap[child];
      }
      heap[at] = last;
      return first;
    }
    push(item) {
      return this.enqueue(item);
    }
    pop() {
      return this.dequeue();
    }
  }

  class MinPriorityQueue extends PriorityQueue {
    constructor(priority = (item) => item) {
      super(priority.compare ?? ((one, other) => (priority(one) > priority(other) ? 1 : -1)));
    }
  }

  class MaxPriorityQueue extends PriorityQueue {
    constructor(priority = (item) => item) {
      super(priority.compare ?? ((one, other) => (priority(one) < priority(other) ? 1 : -1)));
    }
  }

  Object.assign(globalThis, { Deque, Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue });
}
