// The panel for one node.
const MOST_CANDIDATES = 60, MOST_SKETCHED = 150;
const describe = element => `${element.role} ${element.name || element.context || element.hint || ''}`.trim();

function table(header, rows) {
  return make('table', '', make('tr', '', ...header.map(name => make('th', '', name))), ...rows);
}

const tableRow = cells => make('tr', '', ...cells.map(cell => make('td', '', cell)));

// A screenshot with the target outlined or, if none was taken, the page's controls.
function picture(shot, page, target) {
  if (!shot) {
    const first = Math.max(0, (target ?? 0) - MOST_SKETCHED / 2);
    const controls = page.elements.slice(first, first + MOST_SKETCHED)
      .map((element, at) => make('span', first + at === target ? 'target' : '', describe(element), element.value && ` = ${element.value}`));
    return make('div', 'sketch', make('p', 'faint', `No screenshot. ${page.title}`), ...controls);
  }
  const [jpeg, [width, height], boxes] = shot, image = make('img', ''), figure = make('figure', '', image);
  Object.assign(image, {src: `data:image/jpeg;base64,${jpeg}`, alt: page.title, width, height});
  image.style.height = 'auto';
  if (boxes[target]) {
    const [left, top, across, down] = boxes[target].map((pixels, at) => `${100 * pixels / (at % 2 ? height : width)}%`);
    Object.assign(figure.appendChild(make('div', 'outline')).style, {left, top, width: across, height: down});
  }
  return figure;
}

function changes(effect, page) {
  const stopped = page.requests.filter(({outcome}) => outcome === 'dropped' || outcome === 'blocked' || !page.writes.length);
  const found = [...effect, ...stopped.map(({outcome, method, url}) => [outcome, `${method} ${url}`])].map(([kind, text]) => {
    if (kind === 'appeared') return make('p', 'good', `+ ${text}`);
    return kind === 'went' ? make('p', 'bad', `− ${text}`) : make('p', 'warn', `${kind}: ${text}`);
  });
  return make('div', 'changes', ...(found.length ? found : [make('p', 'faint', 'Nothing that the page shows.')]));
}

function candidates(node, most = MOST_CANDIDATES) {
  const shown = node.candidates.filter((candidate, at) => at < most || candidate[3] !== null), left = node.candidates.length - shown.length;
  const more = left > 0 && make('button', '', `Show the other ${left}`);
  const block = make('div', '', table(['action', 'prior', 'visits', 'best'], candidateRows(shown)), more);
  if (more) more.onclick = () => block.replaceWith(candidates(node, Infinity));
  return block;
}

function modelCalls(calls) {
  const sum = key => calls.reduce((total, call) => total + (call[key] ?? 0), 0), cost = amount => (amount ? `, cost ${amount.toPrecision(3)}` : '');
  return [make('h3', '', `${calls.length} model calls, ${sum('tokens')} tokens${cost(sum('cost'))}`), ...calls.map(call => {
    const facts = [call.model, `${call.tokens ?? 0} tokens${cost(call.cost)}`, call.cached && 'cached', call.is_cut && 'cut short', call.has_image && 'with a screenshot'];
    const reply = [call.error ?? call.text, call.chances && JSON.stringify(call.chances)].filter(Boolean).join('\n');
    return make('details', '', make('summary', '', `${facts.filter(Boolean).join(' · ')}: ${reply.slice(0, 90)}`), make('pre', '', call.prompt), make('pre', '', reply));
  })];
}

function candidateRows(shown) {
  return shown.map(([label, prior, , child]) => {
    const tried = child !== null && isKnown(child), found = tried && view.statistics[child];
    const best = found ? found[2] : tried && !byMacros() ? data.nodes[child].value : null;
    const row = tableRow([label, fixed(prior), found ? `${found[0]}` : '', fixed(best)]);
    row.className = tried ? 'tried' : 'faint';
    if (tried) row.onclick = () => select(child);
    return row;
  });
}

function score(id) {
  const {value, parts} = data.nodes[id], sum = Object.values(parts).reduce((total, part) => total + part, 0);
  if (value === null) return [make('h3', '', 'Only the survey saw it, so it has no score')];
  const addsUp = Math.abs(sum - value) < 0.001 && Object.keys(parts).length > 1;
  const rows = Object.entries(parts).map(([name, part]) => tableRow([name, (addsUp && part > 0 ? '+' : '') + fixed(part)]));
  const [, , , countedAs, worth] = step().macros.find(macro => macro[1] === id && macro[3] !== id) ?? [];
  const shorter = countedAs !== undefined && make('button', '', 'Show that path');
  if (shorter) shorter.onclick = () => select(countedAs, true);
  return [
    make('h3', '', `Score ${fixed(value)}`),
    shorter && make('p', 'warn', `Without its needless steps this path scores ${fixed(worth)}, and the search counts that one in its place. `, shorter),
    rows.length > 0 && !addsUp && make('p', 'faint', 'The reward model weighed these. They do not add up to the score.'),
    make('table', '', ...rows),
  ];
}

function showNode(id) {
  const node = data.nodes[id], page = data.pages[node.page], isRoot = id === step().root, parent = !isRoot && data.nodes[node.parent];
  const time = Object.entries(step().seconds).map(([part, seconds]) => `${part} ${fixed(seconds, 2)} s`).join(' · ');
  const parts = [
    make('h2', '', isRoot ? `Step ${view.index + 1}: ${step().action}` : actionsOf(id)),
    make('p', 'faint', page.url),
    isRoot && make('p', 'faint', step().over ? `The search ended early: ${step().over} · ` : '', time),
    ...[isRoot && step().error, node.lost, node.divergence].filter(Boolean).map(text => make('p', 'bad', text)),
    make('h3', '', isRoot ? 'The live page, with the chosen target' : (parentOf(id) === node.parent ? 'The page before, with the target' : 'The page before its last step, with the target')),
    isRoot ? picture(node.shot, page, step().target) : picture(parent.shot, data.pages[parent.page], node.target),
  ];
  if (parent && !node.lost) parts.push(make('h3', '', 'What changed'), changes(node.effect, page));
  if (isRoot && step().after !== null) parts.push(make('h3', '', 'What the live step changed'), changes(step().effect, data.pages[step().after]));
  if (!node.lost) parts.push(...score(id));
  if (node.candidates.length) {
    parts.push(make('h3', '', `${node.candidates.length} candidates`), candidates(node));
  }
  if (isRoot && step().notes.length) {
    parts.push(make('h3', '', "The planner's notes"), ...step().notes.map(([text, more]) => make('p', '', text, Object.keys(more).length > 0 && make('pre', '', JSON.stringify(more)))));
  }
  if (isRoot && step().calls.length) parts.push(...modelCalls(step().calls));
  if (parent && node.shot) parts.push(make('h3', '', 'The page after'), picture(node.shot, page, null));
  if (isRoot && data.last && view.index === data.steps.length - 1) {
    parts.push(make('h3', '', 'The last page'), picture(data.last.shot, data.pages[data.last.page], null));
  }
  byId('details').replaceChildren(...parts.filter(Boolean));
  byId('details').scrollTop = 0;
  const target = byId('details').querySelector('.sketch .target');
  if (target) target.parentElement.scrollTop = target.offsetTop - 60;
}
