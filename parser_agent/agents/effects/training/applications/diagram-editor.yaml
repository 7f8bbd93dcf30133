about: drawing flowcharts and system diagrams in the browser
screens:
- way: Options > Canvas
  visits: Open the canvas options // Could you take me to the grid and snapping setup
  switches:
  - label: Show grid
    key: canvas.gridVisible
    on: Show the grid // I'd like graph paper behind my drawing // Could you make the background squares visible
    off: Hide the grid // The background squares are distracting, so take them away // Let me draw without seeing graph paper
  - label: Snap to grid
    key: canvas.snapGrid
    on: Turn on snap to grid // Boxes should click onto the gridlines when dragged // Make the grid magnetic
    off: Turn off snap to grid // Stop my boxes jumping to the gridlines // I'd like to drop things between grid points
  - label: Snap to shapes
    key: canvas.snapObjects
    on: Enable snap to shapes // Have boxes line up with their neighbours as I drag // Let objects cling to each other's edges
    off: Disable snap to shapes // Things keep sticking to nearby objects, so stop that // Don't pull a box into line with its neighbours
  - label: No line jumps
    note: Crossing connectors are drawn flat
    key: canvas.lineJumps
    inverted: yes
    on: Tick no line jumps // Draw crossing connectors flat // Get rid of the little hops where arrows cross
    off: Untick no line jumps // Arrows should hop over one another // Add a small bridge wherever connectors cross
  choices:
  - label: Connector style
    key: canvas.edgeRouting
    options:
      Straight: straight // direct
      Elbow: elbowed // right-angled
      Curved: curved // bendy
    goals: Make the connector style <value> // I prefer <value> arrows // Join shapes with <value> lines
  - label: Units
    key: canvas.units
    options:
      px: px // pixels
      mm: mm // millimetres
      in: inches
    goals: Change the units to <value> // Measure everything in <value> // The rulers should count in <value>
    implied:
      mm: Switch the rulers to metric
  fields:
  - label: Grid size
    key: canvas.gridStep
    values: 8 // 12 // 20 // 32
    goals: Set the grid size to <value> // Space the gridlines <value> apart // Each background square should be <value> wide
- way: Options > Export
  visits: Go to the export options // Let me see how diagrams get saved as pictures
  switches:
  - label: Transparent background
    key: export.opaque
    inverted: yes
    on: Export with a transparent background // Saved images should be see-through behind the shapes // Lose the white box around exported diagrams
    off: Turn off the transparent background // Give exports a solid backdrop // Saved pictures mustn't be see-through
  - label: Include grid
    key: export.withGrid
    on: Include the grid in exports // Saved images should show the graph paper // Keep the squares in the downloaded picture
    off: Leave the grid out of exports // No graph paper in saved images, please // The downloaded picture shouldn't have the squares
  - label: Embed fonts
    key: export.embedFonts
    on: Embed fonts // Pack the typefaces into the exported file // My lettering changes on other computers, so bundle it in
    off: Don't embed fonts // Leave typefaces out to keep the file small // Stop bundling the lettering with exports
  choices:
  - label: Format
    key: export.format
    options:
      PNG: PNG // a PNG image
      SVG: SVG // scalable vector graphics
      PDF: PDF // a PDF document
    goals: Set the export format to <value> // Downloads should come as <value> // From now on save my diagrams as <value>
  - label: Scale
    key: export.scale
    options:
      1x: 1x // actual size
      2x: 2x // double size
      4x: 4x // quadruple size
    goals: Set the export scale to <value> // Pictures should come out at <value> // Use <value> for saved images
    implied:
      4x: Make exported pictures as large as they can be
  fields:
  - label: File prefix
    key: export.prefix
    values: arch_ // fig- // draft_ // handover-
    goals: Set the file prefix to <value> // Begin every download's name with <value> // Stick <value> in front of exported filenames
  - label: Caption
    key: export.caption
    values: Not to scale // Checkout flow, June // Property of Larkfield // Work in progress
    goals: Change the export caption to <value> // Print <value> beneath saved diagrams // The line under the picture should say <value>
  buttons:
  - label: Export now
    saves: export.lastRun=now
    says: Diagram exported
    goals: Export the diagram now // Download a picture of this drawing // Could I have the image file straight away
- way: Outline > Shapes
  visits: Open the shapes outline // List everything that's drawn on the canvas
  list: shapes
  columns: Text | Kind | Connections
  rows:
    Payment received? | Diamond | 3: the Payment received decision // the diamond about payment
    Payment service | Rectangle | 5: the Payment service box // the rectangle for payments
    Orders DB | Cylinder | 4: the Orders DB shape // the orders database
    Orders DB replica | Cylinder | 1: the Orders DB replica // the standby database
    Customer | Stick figure | 2: the Customer shape // the little person
  asks:
    Kind: What kind of shape is <row> // Which symbol is used for <row>
    Connections: How many connections has <row> got // Count the arrows attached to <row>
  buttons:
  - label: To front
    saves: z=top
    goals: Bring <row> to the front // Put <row> on top of everything // <row> is buried, so raise it above the rest // Nothing should overlap <row>
  - label: To back
    saves: z=bottom
    goals: Send <row> to the back // Push <row> behind everything else // <row> is covering things, so sink it // Put <row> at the bottom of the pile
  - label: ⧉
    hint: clone duplicate icon
    saves: copied
    goals: Duplicate <row> // Draw another one just like <row> // Could you copy <row> // I need <row> twice
  - label: ✕
    hint: delete remove icon
    saves: removed
    goals: Delete <row> // Rub out <row> // <row> isn't part of the design now, so erase it // Take <row> out of the diagram
  switches:
  - label: Shadow
    key: dropShadow
    on: Give <row> a shadow // Make <row> look lifted off the page // Add some drop shading behind <row>
    off: Remove the shadow from <row> // <row> should look flat // No drop shading behind <row>, thanks
  choices:
  - label: Fill
    key: fillColour
    options:
      Amber: amber // orangey yellow
      Teal: teal // blue-green
      White: white
      Pink: pink // rose
    goals: Fill <row> with <value> // Colour <row> in <value> // I'd like the inside of <row> to be <value>
  - label: Border
    key: strokeStyle
    options:
      Solid: solid // unbroken
      Dashed: dashed
      Dotted: dotted
    goals: Make the border of <row> <value> // Outline <row> with <value> lines // The edge of <row> should be <value>
  fields:
  - label: Text
    key: text
    values: Billing // Legacy system // To be confirmed // Third party
    goals: Change the text of <row> to <value> // Relabel <row> as <value> // <row> should read <value>
  forms:
  - open: Insert shape
    submit: Insert
    says: Shape inserted
    fields:
      Wording: Send receipt // In stock? // Warehouse // Email queue
      Width: 80 // 120 // 160 // 240
      Tooltip: Runs overnight // Owned by Ops // See ticket 412 // Manual step
    choices:
      Kind: Rectangle // Diamond // Cylinder
    goals: Insert a shape that says <Wording> // Draw a <Kind> labelled <Wording> // Add <Wording> to the canvas, <Width> wide, with the tooltip <Tooltip> // Could I have a <Kind> of width <Width> reading <Wording>
- way: Outline > Layers
  visits: Show the layers // Open the panel with the drawing's stacked levels
  list: layers
  columns: Layer | Objects | Added by
  rows:
    Current network | 42 | Fenella: the Current network layer // the layer with today's network
    Proposed network | 51 | Kwame: the Proposed network layer // the layer with the planned network
    Review notes | 9 | Oskar: the Review notes layer // the reviewers' layer
    Swimlanes | 4 | Fenella: the Swimlanes layer // the layer holding the lanes
    Legend | 6 | Kwame: the Legend layer // the layer with the key
  asks:
    Objects: How many objects are on <row> // Tell me the number of things in <row>
    Added by: Who added <row> // Whose work is <row>
  buttons:
  - label: Set active
    saves: active=true
    goals: Set <row> as active // I want to draw on <row> now // New shapes should go onto <row> // Switch to working in <row>
  - label: Merge down
    confirm: Merge this layer into the one below? > Merge
    saves: mergedInto=below
    goals: Merge <row> down // Combine <row> with the one beneath // Fold <row> into the next layer down // <row> needn't be separate, so merge it
  - label: Auto-arrange
    saves: layout=auto
    says: Layer arranged
    goals: Auto-arrange <row> // Tidy up <row> // <row> is a tangle, so lay it out neatly // Space out the shapes on <row> for me
  - label: Delete layer
    confirm: Delete the layer and everything on it? > Delete
    saves: removed
    goals: Delete <row> // Scrap <row> and all that's on it // Do away with <row> // We've finished with <row>, so discard it
  switches:
  - label: Visible
    key: hidden
    inverted: yes
    on: Make <row> visible // Let me see <row> again // Unhide <row>
    off: Make <row> invisible // Hide <row> for now // I don't want <row> showing while I present
  - label: Locked
    key: locked
    on: Lock <row> // I keep nudging things on <row>, so freeze it // Protect <row> from changes
    off: Unlock <row> // Let me move things on <row> again // Unfreeze <row>
  choices:
  - label: Opacity
    key: alpha
    options:
      25%: 25% // a quarter
      50%: 50% // half
      100%: 100% // full
    goals: Set the opacity of <row> to <value> // Draw <row> at <value> strength // <row> should have <value> opacity
  fields:
  - label: Layer name
    key: name
    values: Phase two // Backdrop // As built // Oskar's ideas
    goals: Rename <row> to <value> // Could <row> be called <value> // Put <value> as the name of <row>
  forms:
  - open: Add layer
    submit: Add
    says: Layer added
    fields:
      Name: Firewalls // Costs // Data flows // Floor outline
      Purpose: For the audit // Client version only // Rough sketches // Workshop material
    choices:
      Position: Top // Middle // Bottom
    goals: Add a layer called <Name> // At the <Position> of the stack, create the layer <Name> // Make a <Name> layer whose purpose is <Purpose> // New layer please, purpose <Purpose>, position <Position>, name <Name>
