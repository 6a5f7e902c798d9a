// The map in its frame. A cursor follows the pointer or the arrow keys, and says what a click does.
import { Component, html } from "../view.js";
import { centerOf, isSameCell } from "./cells.js";
import { clickOn, clickOnDoor, describe, sideToPlace } from "./clicks.js";
import { drawGround } from "./drawing.js";
import { firstChoice, followQuestion, showBoard } from "./focus.js";
import { Area, Caption, Odds, Reach, Strike, Things, Tokens, Zones } from "./marks.js";
import { doorBeside, home, nextToken } from "./keys.js";
import { areaOf, namesOf } from "./previews.js";
import { Doors, Scenery, Shade } from "./scenery.js";
import { fighterAt, fighterIn } from "./scene.js";
import { desk, setDesk, table } from "./table.js";
import { moveToken } from "./tokens.js";

const ZOOM_STEP = 1.4;
const LARGEST_CELL = 120;
// In pixels: the least that a finger can hit or an eye read, and the most that a click may slip.
const FINGER = 36;
const READABLE = 28;
const SLIP = 6;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Board extends Component {
  state = { cursor: null, zoom: null, frame: null };

  componentDidMount() {
    this.resizing = new ResizeObserver(() => {
      const tallest = parseFloat(getComputedStyle(this.frame).maxHeight);
      this.setState({ frame: { width: this.frame.offsetWidth, height: tallest } });
    });
    this.resizing.observe(this.base);
  }

  componentWillUnmount() {
    this.resizing.disconnect();
    desk.brush = null;
  }

  componentDidUpdate() {
    const { scene } = this.props;
    if (table.fight) followQuestion(scene);
    if (desk.placing && desk.placing !== this.placing) {
      this.frame.focus({ preventScroll: true });
      showBoard();
    }
    this.placing = desk.placing;
    this.followActor(scene);
  }

  followActor(scene) {
    const actor = fighterIn(scene, scene.deciding) ?? fighterIn(scene, desk.selected);
    const followed = actor ?? (this.followed ? null : scene.fighters[0]);
    const mark = JSON.stringify([followed?.id, followed?.position, Boolean(table.fight)]);
    if (!followed?.position || !this.state.frame || mark === this.followed) return;
    this.followed = mark;
    this.reveal(centerOf(followed), 3);
    if (this.frame.matches(":focus-visible")) this.point(followed.position);
  }

  get fittingCell() {
    const { width, height } = table.map.battleMap;
    const { frame } = this.state;
    return frame ? Math.min(frame.width / width, frame.height / height, LARGEST_CELL) : 1;
  }

  get cellPixels() {
    // Drawing up the sides needs the whole map in view, and fighting needs tokens that can be read.
    const least = matchMedia("(pointer: coarse)").matches ? FINGER : READABLE;
    return clamp(this.state.zoom ?? (table.fight ? least : 0), this.fittingCell, LARGEST_CELL);
  }

  /** Scrolls a point to the middle, unless it is `margin` cells inside the frame already. */
  reveal({ x, y }, margin) {
    const { frame, cellPixels } = this;
    const along = (at, scrolled, room) => {
      const [pixels, edge] = [at * cellPixels, margin * cellPixels];
      return pixels >= scrolled + edge && pixels <= scrolled + room - edge
        ? scrolled
        : pixels - room / 2;
    };
    frame.scrollTo(
      along(x, frame.scrollLeft, frame.clientWidth),
      along(y, frame.scrollTop, frame.clientHeight),
    );
  }

  zoomBy(factor) {
    const { frame, cellPixels } = this;
    const middle = {
      x: (frame.scrollLeft + frame.clientWidth / 2) / cellPixels,
      y: (frame.scrollTop + frame.clientHeight / 2) / cellPixels,
    };
    this.setState({ zoom: cellPixels * factor }, () => this.reveal(middle, Infinity));
  }

  onMap({ x, y }) {
    const { width, height } = table.map.battleMap;
    return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  }

  cellUnder({ clientX, clientY, currentTarget }) {
    const { left, top } = currentTarget.getBoundingClientRect();
    return this.onMap({
      x: (clientX - left) / this.cellPixels,
      y: (clientY - top) / this.cellPixels,
    });
  }

  point(cursor) {
    if (!isSameCell(cursor, this.state.cursor)) this.setState({ cursor });
  }

  /** A mouse drags a brush or a token before the fight, or else the map. A finger only scrolls. */
  onPress = (event) => {
    const cell = this.cellUnder(event);
    const isTouch = event.pointerType === "touch";
    const isLoose = !table.fight && !table.aftermath && !sideToPlace() && !desk.brush;
    const token = isLoose ? fighterAt(this.props.scene, cell) : null;
    this.press = {
      x: event.clientX,
      y: event.clientY,
      cell,
      token,
      brush: !table.fight && desk.brush,
      isTouch,
      before: this.state.cursor,
    };
  };

  onMove = (event) => {
    if (event.pointerType === "touch") return;
    const { press } = this;
    if (press && event.buttons === 1) {
      press.isDrag ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP;
      if (press.isDrag && !press.token && !press.brush)
        this.frame.scrollBy(-event.movementX, -event.movementY);
    }
    this.point(this.cellUnder(event));
  };

  onClick = (event) => {
    const { scene } = this.props;
    const { token, brush, isDrag, isTouch, before, cell: from } = this.press ?? {};
    const cell = this.cellUnder(event);
    const { door } = event.target.closest("[data-door]")?.dataset ?? {};
    this.press = null;
    this.point(cell);
    if (isDrag && brush) return drawGround(brush, from, cell);
    if (isDrag && !isSameCell(from, cell)) return token && moveToken(token.id, cell);
    if (isDrag && !token) return;
    if (door) return event.detail < 2 && clickOnDoor(scene, door).run();
    const { says, run } = clickOn(scene, cell);
    // A finger cannot hover, so in a fight its first tap shows what the second will do.
    if (isTouch ? !(table.fight && says) || isSameCell(before, cell) : event.detail < 2) run();
  };

  onKey = (event) => {
    const { scene } = this.props;
    const cursor = this.onMap(this.state.cursor ?? home(scene));
    const step = (right, down) => () => this.steer({ x: cursor.x + right, y: cursor.y + down });
    const click = () => clickOn(scene, cursor).run();
    const steering = {
      arrowleft: step(-1, 0),
      arrowright: step(1, 0),
      arrowup: step(0, -1),
      arrowdown: step(0, 1),
      n: () => this.steer(nextToken(scene, cursor)),
      "+": () => this.zoomBy(ZOOM_STEP),
      "-": () => this.zoomBy(1 / ZOOM_STEP),
    };
    const acting = {
      enter: click,
      " ": click,
      d: () => doorBeside(scene, cursor)?.run(),
      a: () => firstChoice()?.focus(),
      escape: () => setDesk({ card: null, placing: null, selected: null, brush: null }),
    };
    const key = event.key.toLowerCase();
    const run = steering[key] ?? acting[key];
    if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || steering[key]) run();
  };

  steer(cell) {
    const cursor = this.onMap(cell);
    this.setState({ cursor });
    this.reveal(centerOf({ position: cursor }), 1);
  }

  render({ scene, hint }, { cursor }) {
    const { width, height, doors } = table.map.battleMap;
    const pixels = this.cellPixels;
    const spot = desk.pointed?.action.to ?? cursor;
    const { says, action } = cursor ? clickOn(scene, cursor) : {};
    const area = areaOf(scene, action);
    const touches = area?.cells.length > 0 && `It touches ${namesOf(scene, area.affected) || "nobody"}.`;
    const zoom = (label, sign, factor, isDone) =>
      html`<button
        data-repeats
        aria-label=${label}
        aria-disabled=${isDone || null}
        onClick=${() => this.zoomBy(factor)}
      >${sign}</button>`;
    return html`<div class="board" aria-busy=${Boolean(area?.isBusy)}>
      <div
        class="frame"
        ref=${(frame) => (this.frame = frame ?? this.frame)}
        role="application"
        aria-label="Battle map"
        aria-describedby="board-keys"
        tabindex="0"
        onKeyDown=${this.onKey}
        onFocus=${({ target }) => target.matches(":focus-visible") && this.steer(home(scene))}
      >
        <div
          class="layers ${says ? "acts" : ""}"
          style=${{ width: `${width * pixels}px`, height: `${height * pixels}px` }}
          aria-hidden="true"
          onPointerDown=${this.onPress}
          onPointerMove=${this.onMove}
          onPointerLeave=${({ pointerType }) => pointerType === "touch" || this.point(null)}
          onClick=${this.onClick}
        >
          <${Scenery} map=${table.map} />
          <${Shade} rows=${scene.lighting} seen=${scene.seen} ground=${table.map.battleMap.rows} />
          <svg viewBox="0 0 ${width} ${height}">
            <g><${Zones} scene=${scene} /></g>
            <g><${Area} area=${area} /></g>
            <g><${Reach} scene=${scene} cursor=${spot} /></g>
            <g><${Doors} scene=${scene} doors=${doors} /></g>
            <g><${Things} scene=${scene} /></g>
            <g><${Strike} scene=${scene} /></g>
            <g><${Tokens} scene=${scene} area=${area} /></g>
            <g>${spot && html`<rect class="cursor" x=${spot.x} y=${spot.y} width="1" height="1" />`}</g>
            <g><${Odds} scene=${scene} area=${area} /></g>
            <g><${Caption} scene=${scene} /></g>
          </svg>
        </div>
      </div>
      <div class="caption">
        <p role="status" aria-label="Square">
          ${cursor ? html`<span class="hint">${describe(scene, cursor)}</span> ${says}` : hint}
          ${" "}${area?.fault ?? touches}
        </p>
        ${zoom("Zoom out", "−", 1 / ZOOM_STEP, pixels <= this.fittingCell)}
        ${zoom("Zoom in", "+", ZOOM_STEP, pixels >= LARGEST_CELL)}
      </div>
      <p id="board-keys" class="hint">
        Arrows move the cursor and <kbd>Enter</kbd> clicks. <kbd>N</kbd> finds the next token,${" "}
        <kbd>D</kbd> works a door, <kbd>A</kbd> goes to the actions and <kbd>Esc</kbd> lets go.
      </p>
    </div>`;
  }
}
