const $ = id => document.getElementById(id);
const MOST_TURNS = 60, RECONNECT_MS = 1000;
const world = {};
let socket, sound, canCommand = false, shownTurn = -1;

// Children that are strings become text nodes, so nothing from the robot is ever read as markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}
const row = (name, state, className, detail) =>
  make("div", {}, make("span", {}, name), make("span", {className}, state), detail && make("small", {}, detail));
const isOpen = () => socket.readyState === WebSocket.OPEN;
const send = message => isOpen() && socket.send(JSON.stringify(message));
const isPressed = id => $(id).ariaPressed === "true";

function showState(state) {
  Object.assign($("state"), {textContent: state, className: `pill ${state}`});
}

function showTurn(turn) {
  const log = $("turns"), isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  const understood = [turn.plan.join(", "), turn.tier, turn.outcome].filter(Boolean).join(" · ");
  const box = $(`turn-${turn.id}`) ?? log.appendChild(make("div", {id: `turn-${turn.id}`, className: "turn"}));
  const lines = [["heard", turn.heard], ["understood", turn.heard || turn.plan.length ? understood : ""],
                 ...turn.replies.map(reply => ["reply", reply])].filter(([, text]) => text);
  if (box.textContent !== lines.map(([, text]) => text).join("")) {  // or a screen reader would say it all again
    box.replaceChildren(...lines.map(([className, text]) => make("p", {className}, text)));
  }
  if (log.children.length > MOST_TURNS) log.firstChild.remove();
  if (turn.step >= 0 && (turn.id >= shownTurn || !turn.outcome)) showPlan(turn);
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

function showPlan(turn) {
  shownTurn = turn.id;
  $("steps").replaceChildren(...turn.plan.map((call, at) => {
    const state = at < turn.step ? "done" : at > turn.step ? "" : turn.outcome || "running";
    return make("li", {}, `${call} `, make("b", {className: state}, state === "running" && turn.progress || state));
  }));
  const stages = Object.entries(turn.stages_ms), max = Math.max(1, ...stages.map(([, ms]) => ms));
  $("stages").replaceChildren(...stages.map(([name, ms]) => make("div", {},
    make("span", {}, name), make("progress", {max, value: ms, ariaLabel: name}), make("span", {}, `${ms} ms`))));
}

function draw() {
  const canvas = $("map"), {map, pose, path = [], robot} = world;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext("2d"), colour = name => getComputedStyle(canvas).getPropertyValue(name);
  const px = devicePixelRatio, [width, height] = map?.size ?? [10, 10];
  const [left, bottom, yaw] = map?.origin ?? [(pose?.[0] ?? 0) - 5, (pose?.[1] ?? 0) - 5, 0];
  const scale = Math.min(canvas.width / width, canvas.height / height);
  const corner = new DOMMatrix([scale, 0, 0, -scale, (canvas.width - width * scale) / 2, (canvas.height + height * scale) / 2]);
  const toCanvas = corner.rotate(-yaw * 180 / Math.PI).translate(-left, -bottom);
  const at = (x, y) => (point => [point.x, point.y])(toCanvas.transformPoint({x, y}));
  Object.assign(pen, {font: `${13 * px}px system-ui`, textAlign: "center", lineCap: "round", lineJoin: "round"});
  if (map?.image.complete) {
    pen.setTransform(corner);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(map.image, 0, 0, width, height);
    pen.resetTransform();
  }
  pen.fillStyle = colour("--soft");
  if (!map) pen.fillText("No map is published.", canvas.width / 2, 20 * px);
  for (const [name, x, y] of map && robot?.places || []) pen.fillText(name, at(x, y)[0], at(x, y)[1] - 18 * px);
  const line = (points, style, thickness) => {
    pen.beginPath();
    points.forEach(point => pen.lineTo(...point));
    Object.assign(pen, {strokeStyle: style, lineWidth: thickness}).stroke();
  };
  line(path.map(point => at(...point)), colour("--green"), 3 * px);
  if (!pose) return;
  const [x, y, heading] = pose, radius = Math.max(0.22, 7 * px / scale);
  line([at(x, y), at(x + 1e-3, y)], colour("--blue"), 2 * radius * scale);
  line([at(x, y), at(x + radius * Math.cos(heading), y + radius * Math.sin(heading))], colour("--card"), 3 * px);
}

function showCamera(isOn) {
  $("camera").ariaPressed = $("map").hidden = isOn;
  $("photo").hidden = !isOn;
  send({camera: isOn});
}

// A sixth-order Butterworth filter, so that nothing folds over at 16 kHz. Q is in dB.
const lowPassed = source => [-5.7, -3, 5.7].reduce(
  (node, Q) => node.connect(new BiquadFilterNode(source.context, {frequency: 7000, Q})), source);

async function openSound() {
  // The browser's own canceller would swallow a "stop" said over the robot.
  const audio = {echoCancellation: false, noiseSuppression: false, autoGainControl: false, channelCount: 1, latency: 0};
  const stream = await navigator.mediaDevices.getUserMedia({audio});
  const context = new AudioContext({latencyHint: 0});
  sound = {stream, context};
  await context.audioWorklet.addModule(URL.createObjectURL(new Blob([$("worklet").text], {type: "text/javascript"})));
  sound.duplex = new AudioWorkletNode(context, "duplex", {channelCount: 1, channelCountMode: "explicit"});
  lowPassed(lowPassed(context.createMediaStreamSource(stream)).connect(sound.duplex)).connect(context.destination);
  stream.getTracks()[0].onended = () => send({microphone: false});
  let frames = 0;
  sound.duplex.port.onmessage = ({data}) => {
    if (!frames++) send({microphone: true});
    if (isOpen() && !stream.getTracks()[0].muted) socket.send(data);
    if (frames % 5 === 0) $("microphone").style.setProperty("--level", Math.sqrt(Math.max(...data.subarray(0, 320), 0) / 32767));
  };
}

function closeSound() {
  sound?.stream.getTracks().forEach(track => track.stop());
  sound?.context.close();
  sound = null;
}

const handlers = {
  turn: showTurn,
  state: showState,
  notice: text => $("notice").textContent = text,
  photo: source => $("photo").src = source,
  role(role) {
    canCommand = role === "command";
    $("text").disabled = $("send").disabled = !canCommand;
    $("text").placeholder = canCommand ? "Type an order" : "This link can only watch and stop";
  },
  robot(robot) {
    world.robot = robot;
    document.title = $("name").textContent = robot.name;
    $("microphone").hidden = !robot.takes_sound;
    $("camera").hidden = !robot.has_camera;
    if (robot.has_camera && !robot.has_map) showCamera(true);
    draw();
  },
  microphone(state) {
    if (state === "taken" || (state === "free" && isPressed("microphone"))) {
      if (isPressed("microphone")) handlers.notice("The microphone is off, so the robot cannot hear you.");
      closeSound();
    }
    Object.assign($("microphone"), {ariaPressed: state === "yours", disabled: state === "taken" || !canCommand,
                                    textContent: {free: "Talk", yours: "Listening", taken: "In use"}[state]});
  },
  map(map) {
    world.map = {...map, image: make("img", {src: map.image, onload: draw})};
  },
  pose(pose) { world.pose = pose; draw(); },
  path(path) { world.path = path; draw(); },
  health: nodes => $("health").replaceChildren(...nodes.map(node => row(node.name, node.level, node.level, node.message))),
  jobs: jobs => $("jobs").replaceChildren(...jobs.map(job => row(job.text, job.state, job.state))),
  memory({count, newest, problem}) {
    $("memory-title").textContent = count ? `Memory (${count})` : "Memory";
    $("memories").replaceChildren(...(problem ? [row("", "error", "error", problem)] : newest.map(text => row(text))));
  },
  samples: samples => $("skills").replaceChildren(...samples.map(text =>
    make("button", {onclick() { $("text").value = text; $("text").focus(); }}, text))),
};

function connect() {
  socket = Object.assign(new WebSocket(`ws://${location.host}/ws${location.search}`), {binaryType: "arraybuffer"});
  socket.onopen = () => {
    $("stop").disabled = false;
    $("turns").replaceChildren();
    shownTurn = -1;
    handlers.notice("");
    showState("unready");
    showCamera(isPressed("camera"));
  };
  socket.onmessage = ({data}) => {
    if (typeof data !== "string") return sound?.duplex?.port.postMessage(data);
    const news = JSON.parse(data);
    handlers[news.kind]?.(news.data);
  };
  socket.onclose = ({reason}) => {
    handlers.microphone("free");
    closeSound();
    $("stop").disabled = $("send").disabled = $("microphone").disabled = true;
    showState("offline");
    handlers.notice(reason || "No connection, so Stop does not work here. After a restart, open the new link.");
    setTimeout(connect, RECONNECT_MS);
  };
}

$("stop").onpointerdown = () => send({stop: true});
$("stop").onclick = event => event.detail || send({stop: true});  // by keyboard
addEventListener("keydown", event => event.key === "Escape" && !event.repeat && send({stop: true}));
$("camera").onclick = () => showCamera(!isPressed("camera"));
$("microphone").onclick = () => {
  handlers.notice("");
  if (sound) return send({microphone: false});
  openSound().catch(error => { closeSound(); handlers.notice(`No microphone: ${error.message}`); });
};
$("order").onsubmit = event => {
  event.preventDefault();
  if ($("text").value.trim() && isOpen()) { send({text: $("text").value}); $("text").value = ""; }
};
new ResizeObserver(draw).observe($("map"));
connect();
