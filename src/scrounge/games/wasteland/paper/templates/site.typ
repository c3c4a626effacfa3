// A site: the plan of each floor, and then the key to its rooms. A plan's lengths are tenths of a square.

#import "look.typ": *
#show: paper.with(
  size: 9pt,
  margin: (x: 13mm, top: 13mm, bottom: 15mm),
  footer-descent: 3mm,
  footer: context footer(data.title, counter(page).display()),
)

#let pens = (
  water: "stroke='#777' stroke-width='.5'",
  rubble: "stroke='#777' stroke-width='.5'",
  things: "stroke='#777' stroke-width='.5' fill='#eee'",
  bounds: "stroke='#777' stroke-width='.6' stroke-dasharray='2 3'",
  walls: "stroke='#000' stroke-width='1.9'",
  gaps: "stroke='#fff' stroke-width='3.2'",
  windows: "stroke='#fff' stroke-width='.9'",
  doors: "stroke='#000' stroke-width='.7' fill='#fff'",
  locked: "stroke='#000' stroke-width='.7' fill='#000'",
  secret: "stroke='#000' stroke-width='.7' stroke-dasharray='1 1' fill='#bbb'",
  stairs: "fill='#000'",
  entrance: "fill='#000'",
)
#let drawing(width, height, inner, ..size) = image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' fill='none' stroke-linejoin='round' viewBox='0 0 "
      + str(width) + " " + str(height) + "'>" + inner + "</svg>",
  ),
  format: "svg", ..size,
)
#let traced(name, path) = "<path " + pens.at(name) + " d='" + path + "'/>"

#let plan(floor, unit) = block(breakable: false, width: floor.width * unit, {
  // The squares, which begin half of one in from the edge.
  let grid = "<pattern id='g' x='5' y='5' width='10' height='10' patternUnits='userSpaceOnUse'>"
  grid += "<path d='M0 0h10v10H0z' stroke='#ccc' stroke-width='.4'/></pattern>"
  let rooms = floor.rooms.filter(room => not room.open_air)
  let inner = grid + rooms.map(room => "<path fill='url(#g)' fill-rule='evenodd' d='" + room.path + "'/>").sum(default: "")
  inner += floor.lines.pairs().map(pair => traced(..pair)).sum(default: "")
  drawing(floor.width, floor.height, inner, width: 100%, alt: "Plan: " + floor.name)
  let radius = calc.min(2.4mm, calc.max(1.7mm, 7 * unit))
  for room in floor.rooms.filter(room => room.label != "") {
    place(top + left, dx: room.x * unit - radius, dy: room.y * unit - radius, circle(
      radius: radius, inset: 0pt, fill: white, stroke: 0.5pt,
      place(center + horizon, box(width: 9mm, align(center, numeral(room.label, size: 1.15 * radius)))),
    ))
  }
  if data.floors.len() > 1 { align(center, stencil(floor.name, size: 7pt)) }
})

#let legend = {
  let door = "M2 3h9v5H2z"
  let signs = (
    ("entrance", "M12 5 2 0l3 5-3 5z", "way in"), ("doors", door, "door"), ("locked", door, "barred door"),
    ("secret", door, "secret door"), ("stairs", "M1 10h11L6.5 0z", "stairs, pointing up or down"),
    ("rubble", "M2 5l2-2 1 2m2 4 2-2 1 2", "rubble"),
  )
  signs
    .filter(sign => data.floors.any(floor => sign.first() in floor.lines))
    .map(((name, path, words)) => box[#box(baseline: 15%, drawing(13, 10, traced(name, path), height: 2.6mm, alt: words)) #fine(words)])
    .join(h(4mm))
}

#let told(what, words) = par(hanging-indent: 2mm)[#stencil(what, size: 6.3pt) #h(0.6mm) #words]

#grid(
  columns: (auto, 1fr), column-gutter: 3mm, align: horizon,
  emblem(12mm), stack(spacing: 2mm, nameplate(data.title, 17pt, 42), stencil(data.what, size: 7.5pt, fill: faint)),
)
#v(2.5mm)
#stripes(2.2mm)
#v(3mm)
#par(text(size: 10.5pt, style: "italic", data.description))
#for (what, words) in data.told { v(1.8mm, weak: true); told(what, words) }

#if data.floors.len() > 0 {
  v(3mm)
  // All to one scale: the largest at which they share the first page, unless that would be too small to read.
  let (wide, high) = (183mm, 185mm)
  let fitting(unit) = {
    let (used, row, across) = (0mm, 0mm, 0mm)
    for floor in data.floors {
      if across + floor.width * unit > wide { (used, row, across) = (used + row, 0mm, 0mm) }
      (row, across) = (calc.max(row, floor.height * unit + 6mm), across + floor.width * unit + 2mm)
    }
    used + row <= high
  }
  let most = calc.min(0.45mm, ..data.floors.map(floor => calc.min(wide / floor.width, high / floor.height)))
  let unit = range(30).map(step => most * calc.pow(0.96, step)).find(unit => fitting(unit) or unit < 0.24mm)
  align(center, par(leading: 2mm, data.floors.map(floor => box(plan(floor, unit))).join(h(2mm, weak: true))))
  v(2.5mm)
  align(center, legend)
}
#v(4mm)

#columns(2, gutter: 6mm, for room in data.rooms {
  block(breakable: room.lines.map(line => line.last().len()).sum(default: 0) + room.text.len() > 900, below: 3.4mm, width: 100%, {
    block(stroke: (bottom: 0.6pt), inset: (bottom: 1mm), below: 1.4mm, sticky: true, grid(
      columns: (auto, 1fr, auto), column-gutter: 2mm, align: bottom,
      numeral(str(room.number), size: 10pt), text(weight: "bold", size: 10pt, room.name),
      if room.exits != "" { box(width: calc.min(46mm, 1.5mm * room.exits.len() + 5mm), align(right, fine("to " + room.exits))) },
    ))
    par(text(style: "italic", room.text))
    for (what, words) in room.lines { told(what, words) }
  })
})
