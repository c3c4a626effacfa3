// The region's map with its legend, and then the key. The drawing is ours; every name is set here, as text.

#import "look.typ": *
#show: paper.with(
  size: 8.5pt,
  flipped: true,
  margin: (x: 10mm, top: 10mm, bottom: 14mm),
  footer-descent: 3mm,
  footer: context footer(data.credit, counter(page).display()),
)

// A long word is given places to break on its way here, and a path is a long word.
#let drawing(view, body, ..size) = image(format: "svg", ..size, bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + view.map(str).join(" ").replace("−", "-") + "'><style>"
    + (data.style + "</style>" + data.glyphs).replace("\u{200b}", "") + body + "</svg>",
))
#let whole(svg) = svg.replace("\u{200b}", "")

#let picture = data.pictured.zip(json(bytes(sys.inputs.pictures))).map((((x, y, wide, high), webp)) => {
  let place = ("x": x, "y": y, "width": wide + 0.8, "height": high + 0.8)
  let sides = place.pairs().map(((name, value)) => name + "='" + str(value).replace("−", "-") + "'").join(" ")
  "<image preserveAspectRatio='none' " + sides + " href='data:image/webp;base64," + webp + "'/>"
}).sum(default: "")

#let lettered(words, style, size, ..ink) = {
  set text(size: size * 1.1, ..ink)
  if style in ("city", "faction") { text(size: size, tracking: 0.1em, upper(words)) }
  else if style == "settled" { strong(words) }
  else if style in ("buried", "pin") { text(weight: "semibold", words) }
  else { emph(words) }
}

#let inks = ("buried": rgb("#7d2b06"), "faction": rgb("#7d2b06"), "pin": rgb("#1f56a0"))

#let map(sheet) = {
  let (left, top, right, bottom) = sheet.view
  let unit = sheet.mm * 1mm
  box(width: (right - left) * unit, height: (bottom - top) * unit, stroke: 0.9pt, outset: 1.4pt, {
    let view = (left, top, right - left, bottom - top)
    place(drawing(view, whole(sheet.land) + picture + whole(sheet.over), width: 100%, height: 100%, alt: "The map"))
    place(rect(width: 100%, height: 100%, stroke: 0.3pt))
    for (lines, style, x, y, before, above, size) in sheet.labels {
      let (wide, high) = (200mm, size * unit * 1.1)
      let side = if before == 0 { start } else if before == 1 { end } else { center }
      let halo = (paint: rgb("#fbf6e6"), thickness: size * unit * 0.28, join: "round")
      let written(as-what, ..ink) = for (row, words) in lines.enumerate() {
        place(
          dx: (x - left) * unit - wide * before, dy: (y - top) * unit + high * (row - above * lines.len()),
          box(width: wide, height: high, align(side + horizon, as-what(lettered(words, style, size * unit, ..ink)))),
        )
      }
      written(pdf.artifact, stroke: halo)
      written(box, fill: inks.at(style, default: black))
    }
  })
}

#let compass = box(width: 11mm, height: 14mm, {
  place(top + center, stencil("N", size: 7pt))
  place(bottom + center, dy: -2.3mm, circle(radius: 3.2mm, stroke: 0.5pt))
  for turn in range(4) {
    for (side, ink) in ((1, black), (-1, white)) {
      let corners = ((0, 0), (0, -5.5), (side * 1.2, -1.2)).map(((x, y)) => {
        let (cos, sin) = (calc.cos(turn * 90deg), calc.sin(turn * 90deg))
        ((5.5 + x * cos - y * sin) * 1mm, (8.5 + x * sin + y * cos) * 1mm)
      })
      place(polygon(fill: ink, stroke: 0.3pt, ..corners))
    }
  }
})

#let ruler(sheet) = {
  let (hexes, words) = sheet.scale
  let steps = if hexes > 6 { 1 } else { hexes }
  text(size: 7pt, words)
  v(1mm)
  grid(
    columns: (hexes / steps * 100mm * sheet.mm,) * steps, rows: 1.3mm, stroke: 0.4pt,
    fill: (x, _) => if calc.even(x) { black }, ..([],) * steps,
  )
}

#let samples = data.legend.enumerate().map(((row, entry)) => {
  "<use href='#hx-sample-" + entry.first() + "' y='" + str(row * 114) + "'/>"
}).sum()

#let legend = {
  let step = calc.min(5mm, 128mm / data.legend.len())
  let strip = drawing((-62, -57, 124, 114 * data.legend.len()), samples, height: step * data.legend.len())
  let words = data.legend.map(entry => box(width: 100%, height: step, clip: true, align(horizon, text(size: 7pt, entry.last()))))
  set par(leading: 0.1em)
  grid(columns: (auto, 1fr), column-gutter: 1.5mm, strip, stack(..words))
}

#for sheet in data.pages {
  pagebreak(weak: true)
  grid(
    columns: (1fr, 41mm), column-gutter: 4mm, rows: 100%,
    align(center + horizon, map(sheet)),
    {
      grid(columns: (auto, 1fr), column-gutter: 2mm, align: horizon, emblem(8mm), stripes(3mm))
      v(2mm)
      par(leading: 0.35em, nameplate(data.title, 12pt, 30))
      fine[#data.whose. A hex is #data.across. #if data.pages.len() > 1 [#sheet.part.]]
      v(2.5mm)
      legend
      place(bottom, grid(columns: (auto, 1fr), column-gutter: 1.5mm, align: bottom, compass, ruler(sheet)))
    },
  )
}

#if data.key.len() > 0 {
  set page(columns: 3, margin: (x: 10mm, top: 22mm, bottom: 14mm), header: grid(
    columns: (auto, auto, 1fr), column-gutter: 3mm, align: horizon,
    emblem(8mm), stencil("Key to the map", size: 14pt), stripes(3.4mm),
  ))
  for (title, entries) in data.key {
    block(sticky: true, above: 4mm, below: 1.6mm, width: 100%, stroke: (bottom: 0.8pt), inset: (bottom: 1mm), stencil(title, size: 8pt))
    for (hex, name, remark, says) in entries {
      block(breakable: says.len() > 600, below: 1.9mm, grid(
        columns: (9mm, 1fr),
        numeral(hex, size: 7.5pt),
        [#strong(name) #fine(emph(remark)) #if says != "" [\ #says]],
      ))
    }
  }
}
