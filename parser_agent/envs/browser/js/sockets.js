// Runs in the page's own world, after watch.js. No interception sees a WebSocket's messages, so the page gets a class of
// ours, which asks Python before each one leaves. On the live page a real socket lies behind it. In a fork Python plays
// the server, and the browser itself can open none.
if (config.guardsSockets) {
  const RealSocket = WebSocket, sockets = {__proto__: null};
  const [CONNECTING, OPEN, CLOSING, CLOSED] = [0, 1, 2, 3];
  let lastSocket = 0, answering = false;

  const packed = async data => {
    if (typeof data === 'string') return {text: data};
    let text = '';
    const bytes = new Uint8Array(data instanceof Blob ? await data.arrayBuffer() : data);
    for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return {bytes: btoa(text)};
  };
  const unpacked = ({text, bytes}) => text ?? Uint8Array.from(atob(bytes), character => character.charCodeAt(0)).buffer;

  // The page may use its buffer again as soon as `send` returns.
  function copyOf(data) {
    if (ArrayBuffer.isView(data)) return data.buffer.slice(data.byteOffset, data.byteOffset + data.byteLength);
    if (data instanceof ArrayBuffer) return data.slice(0);
    return data instanceof Blob ? data : `${data}`;
  }

  class GuardedSocket extends EventTarget {
    #id = ++lastSocket; #real = null; #state = CONNECTING; #protocol = ''; #url; #turn = RealPromise.resolve(); #handlers = {};
    binaryType = 'blob';

    constructor(address, protocols = []) {
      super();
      const url = new RealURL(address, document.baseURI);
      url.protocol = url.protocol.replace('http', 'ws');
      this.#url = url.href;
      sockets[this.#id] = order => this.#obey(order);
      this.#report({kind: 'open', url: this.#url, protocols: [protocols].flat(), page: location.href});
      if (config.guarded) return;
      const real = this.#real = new RealSocket(address, protocols);
      real.binaryType = 'arraybuffer';
      real.onopen = () => this.#pass({kind: 'opened', protocol: real.protocol});
      real.onmessage = ({data}) => this.#pass({kind: 'received'}, data);
      real.onerror = () => this.#obey({kind: 'error'});
      real.onclose = ({code, reason, wasClean}) => this.#pass({kind: 'closed', code, reason, wasClean});
    }

    get url() { return this.#url; }
    get readyState() { return this.#state; }
    get protocol() { return this.#protocol; }
    get extensions() { return this.#real?.extensions ?? ''; }
    get bufferedAmount() { return this.#real?.bufferedAmount ?? 0; }

    send(data) {
      if (this.#state === CONNECTING) throw new DOMException('Still in CONNECTING state.', 'InvalidStateError');
      if (this.#state === OPEN) this.#report({kind: 'send'}, copyOf(data));
    }

    close(code, reason) {
      if (this.#state >= CLOSING) return;
      this.#state = CLOSING;
      this.#report({kind: 'close', code, reason});
    }

    // In order, though a blob takes a while to read.
    #report(event, data) {
      const timed = beingLeft || (running !== null && (!running.fresh || running.period));
      const answers = answering, isOwn = event.kind === 'open' || event.kind === 'send';
      this.#turn = this.#turn.then(async () => {
        while (!window[config.channel]) await pause(10); // a new tab runs before Python is connected to it
        notify('socket ' + stringify({...event, id: this.#id, timed, answers, ...(data === undefined ? {} : await packed(data))}));
        requested ||= isOwn;
      });
      awaitBriefly(this.#turn);
    }

    #pass(event, data) {
      this.#report(event, data);
      this.#obey(event, data);
    }

    #obey(order, data = order.kind === 'received' || order.kind === 'send' ? unpacked(order) : null) {
      if (muted) return;
      if (order.kind === 'send') this.#real.send(data);
      else if (order.kind === 'close') this.#real.close(order.code, order.reason);
      else if (order.kind === 'error') this.dispatchEvent(new Event('error'));
      else if (order.kind === 'opened' && this.#state === CONNECTING) {
        this.#state = OPEN;
        this.#protocol = order.protocol;
        this.dispatchEvent(new Event('open'));
      } else if (order.kind === 'received' && this.#state === OPEN) {
        const given = typeof data !== 'string' && this.binaryType === 'blob' ? new Blob([data]) : data;
        answering = true;
        this.dispatchEvent(new MessageEvent('message', {data: given, origin: new RealURL(this.#url).origin}));
        answering = false;
      } else if (order.kind === 'closed' && this.#state !== CLOSED) {
        this.#state = CLOSED;
        delete sockets[this.#id];
        this.dispatchEvent(new CloseEvent('close', order));
      }
    }

    static {
      for (const type of ['open', 'message', 'error', 'close']) {
        defineProperty(this.prototype, 'on' + type, {
          configurable: true,
          get() { return this.#handlers[type] ?? null; },
          set(handler) {
            if (!(type in this.#handlers)) apply(listen, this, [type, event => this.#handlers[type]?.call(this, event)]);
            this.#handlers[type] = typeof handler === 'function' ? handler : null;
          },
        });
      }
      for (const owner of [this, this.prototype]) Object.assign(owner, {CONNECTING, OPEN, CLOSING, CLOSED});
      defineProperty(this, 'name', {value: 'WebSocket'});
      defineProperty(this.prototype, Symbol.toStringTag, {value: 'WebSocket'});
    }
  }

  window.WebSocket = GuardedSocket;
  delete window.WebSocketStream;
  // A page's handlers may wait for a promise between two messages, as they can between two real ones.
  defineProperty(window, config.channel + 'Socket', {configurable: true, value: async (id, orders) => {
    for (let at = 0; at < orders.length; at++) {
      sockets[id]?.(orders[at]);
      if (at + 1 < orders.length) await nextTask();
    }
  }});
}
