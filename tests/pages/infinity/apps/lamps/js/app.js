const seed = {lamps: [{id: 1, name: 'Porch', lit: false}, {id: 2, name: 'Cellar', lit: false}]};
const state = JSON.parse(localStorage.lamps || JSON.stringify(seed));

function show() {
  document.querySelector('main').replaceChildren(...state.lamps.map(lamp => {
    const onclick = () => { lamp.lit = !lamp.lit; show(); };
    return Object.assign(document.createElement('button'), {textContent: `${lamp.lit ? 'Darken' : 'Light'} ${lamp.name}`, onclick});
  }));
  fetch('/api/state', {method: 'PUT', body: localStorage.lamps = JSON.stringify(state)});
}

show();
