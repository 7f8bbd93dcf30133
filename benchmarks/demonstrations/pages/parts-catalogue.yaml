application: parts-catalogue
demonstrations:
- name: reorder-clamp
  steps:
  - {action: scroll, target: Parts table, value: down}
  - {action: click, target: Reorder, row: Hose Clamp}
  - {action: type, target: 'How many units?', value: '250'}
  - {action: click, target: OK}
  goals: [Reorder 250 Hose Clamp., 'We''re low on hose clamps, get 250 more', Please place a reorder for 250 units of Hose Clamp., 'Click Reorder on Hose Clamp, type
      250 and click OK.']
  near_goals: [Reorder 520 Hose Clamp., Reorder 250 Idler Pulley.]
- name: stop-timing
  steps:
  - {action: scroll, target: Parts table, value: end}
  - {action: click, target: More actions, row: Timing Belt}
  - {action: click, target: Discontinue}
  goals: [Discontinue Timing Belt, 'We no longer sell the timing belt, retire it', 'Could you mark the part Timing Belt as discontinued?', Open More actions for Timing
      Belt and choose Discontinue.]
  near_goals: [Discontinue Drive Belt, Feature Timing Belt]
- name: approve-lumley
  steps:
  - {action: click, target: Suppliers}
  - {action: scroll, target: Supplier directory, value: end}
  - {action: click, target: Approve, row: Lumley Seals}
  goals: [Approve Lumley Seals., Give the vendor Lumley Seals the green light, Please approve Lumley Seals as one of our suppliers., 'Open Suppliers, scroll to Lumley
      Seals and click Approve.']
  near_goals: [Suspend Lumley Seals., Approve Kestle Pumps.]
- name: suspend-orrin
  steps:
  - {action: click, target: Suppliers}
  - {action: scroll, target: Supplier directory, value: end}
  - {action: click, target: Suspend, row: Orrin Valves}
  goals: [suspend supplier Orrin Valves, Stop buying from Orrin Valves for now, 'I''d like the supplier Orrin Valves suspended, please.', 'Click Suppliers, then Suspend
      beside Orrin Valves.']
  near_goals: [approve supplier Orrin Valves, suspend supplier Pellow Brass]
- name: labels-end
  steps:
  - {action: scroll, target: Parts table, value: end}
  - {action: check, target: Select Gate Valve, value: 'on'}
  - {action: check, target: Select Fuel Filter, value: 'on'}
  - {action: click, target: Print labels}
  goals: [Print labels for Gate Valve and Fuel Filter., Run off shelf stickers for the gate valve and fuel filter, 'Would you print the labels of Gate Valve and Fuel
      Filter?', 'Tick Gate Valve and Fuel Filter, then click Print labels.']
  near_goals: [Print labels for Ball Valve and Fuel Filter., Move Gate Valve and Fuel Filter to clearance.]
- name: reorder-bolt
  steps:
  - {action: click, target: Reorder, row: Hex Bolt M8}
  - {action: type, target: 'How many units?', value: '600'}
  - {action: click, target: OK}
  goals: ['Reorder Hex Bolt M8, 600 units', Buy another 600 of the M8 hex bolts, Kindly reorder 600 units of Hex Bolt M8., 'Press Reorder for Hex Bolt M8, enter 600,
      press OK.']
  near_goals: ['Reorder Hex Bolt M6, 600 units', 'Reorder Hex Bolt M8, 60 units']
- name: feature-wing
  steps:
  - {action: click, target: More actions, row: Wing Nut}
  - {action: click, target: Feature}
  goals: [Feature Wing Nut., Put the wing nut in the spotlight, Please make Wing Nut a featured part., 'Click More actions on Wing Nut, then Feature.']
  near_goals: [Discontinue Wing Nut., Feature Oil Seal.]
- name: approve-corvo
  steps:
  - {action: click, target: Suppliers}
  - {action: click, target: Approve, row: Corvo Springs}
  goals: [Approve Corvo Springs, 'Corvo Springs passed our checks, sign them off', 'Could you approve the supplier Corvo Springs?', Go to Suppliers and click Approve
      for Corvo Springs.]
  near_goals: [Approve Dunlin Tools, Suspend Corvo Springs]
- name: prices
  steps:
  - {action: click, target: Import}
  - {action: click, target: Price list…}
  - {action: upload, target: Price list…, value: q3-rates.csv}
  - {action: click, target: Run import}
  goals: [Import price list q3-rates.csv., Load what things now cost from q3-rates.csv, Please import q3-rates.csv as the price list., 'Open Import, click Price list,
      pick q3-rates.csv and click Run import.']
  near_goals: [Import stock counts q3-rates.csv., Import price list q2-rates.csv.]
- name: counts
  steps:
  - {action: click, target: Import}
  - {action: click, target: Stock counts…}
  - {action: upload, target: Stock counts…, value: aisle-b.csv}
  - {action: click, target: Run import}
  goals: [Import stock counts from aisle-b.csv, 'The stocktake is in aisle-b.csv, load it', 'Would you run an import with aisle-b.csv as the stock counts?', 'Click
      Import, Stock counts, choose aisle-b.csv, then Run import.']
  near_goals: [Import the price list from aisle-b.csv, Import stock counts from aisle-c.csv]
- name: drawings
  steps:
  - {action: click, target: Import}
  - {action: click, target: Drawings…}
  - {action: upload, target: Drawings…, value: gearbox.zip}
  - {action: click, target: Run import}
  goals: [Import drawings gearbox.zip, Bring in the blueprints from gearbox.zip, I have drawings in gearbox.zip; please import them., 'Under Import press Drawings,
      select gearbox.zip and press Run import.']
  near_goals: [Import price list gearbox.zip, Import drawings gearbox.zip and stock counts aisle-b.csv]
- name: two-files
  steps:
  - {action: click, target: Import}
  - {action: click, target: Price list…}
  - {action: upload, target: Price list…, value: winter.csv}
  - {action: click, target: Drawings…}
  - {action: upload, target: Drawings…, value: pumps.zip}
  - {action: click, target: Run import}
  goals: [Import price list winter.csv and drawings pumps.zip., Load new prices from winter.csv along with the blueprints in pumps.zip, Please run one import with
      winter.csv as price list and pumps.zip as drawings., 'In Import, pick winter.csv for Price list and pumps.zip for Drawings, then click Run import.']
  near_goals: [Import stock counts winter.csv and drawings pumps.zip., Import price list winter.csv and drawings gearbox.zip.]
- name: specs-seal
  steps:
  - {action: click, target: Specs, row: Oil Seal}
  goals: [Show Oil Seal specs., Pull up the technical info on the oil seal, 'Could I see the specifications of Oil Seal?', Click Specs in the Oil Seal row.]
  near_goals: [Show Wing Nut specs., Reorder Oil Seal.]
- name: specs-code
  steps:
  - {action: click, target: Specs, row: Drive Belt}
  goals: [Specs for TV-431, Let me see the data on the drive belt, Please display the specs of the part Drive Belt., Press Specs next to Drive Belt.]
  near_goals: [Specs for TV-438, Discontinue Drive Belt]
- name: specs-pulley
  steps:
  - {action: scroll, target: Parts table, value: down}
  - {action: click, target: Specs, row: Idler Pulley}
  goals: [Open Idler Pulley specs, Bring up the idler pulley's data sheet, 'Would you show me the specs for Idler Pulley?', Find Idler Pulley and click Specs.]
  near_goals: [Open Leaf Spring specs, Feature Idler Pulley]
- name: two-firms
  steps:
  - {action: click, target: Suppliers}
  - {action: click, target: Approve, row: Arlen Castings}
  - {action: click, target: Suspend, row: Eskmoor Steel}
  goals: ['Approve Arlen Castings, suspend Eskmoor Steel.', Sign off Arlen Castings and freeze orders to Eskmoor Steel, Please approve Arlen Castings and then suspend
      Eskmoor Steel., In Suppliers click Approve on Arlen Castings and Suspend on Eskmoor Steel.]
  near_goals: ['Suspend Arlen Castings, suspend Eskmoor Steel.', 'Approve Arlen Castings, suspend Fallow Plastics.']
- name: two-menus
  steps:
  - {action: click, target: More actions, row: Hex Bolt M6}
  - {action: click, target: Discontinue}
  - {action: click, target: More actions, row: Hex Bolt M8}
  - {action: click, target: Feature}
  goals: [Discontinue Hex Bolt M6 and feature Hex Bolt M8., Retire the M6 hex bolt and spotlight the M8 one, 'Could you discontinue Hex Bolt M6 and make Hex Bolt
      M8 featured?', 'Under More actions choose Discontinue for Hex Bolt M6, then Feature for Hex Bolt M8.']
  near_goals: [Discontinue Hex Bolt M6 and Hex Bolt M8., Discontinue Wing Nut and feature Hex Bolt M8.]
- name: two-approve
  steps:
  - {action: click, target: Suppliers}
  - {action: click, target: Approve, row: Bexwick Rubber}
  - {action: click, target: Approve, row: Dunlin Tools}
  goals: [Approve Bexwick Rubber and Dunlin Tools., Bexwick Rubber and Dunlin Tools both get the go-ahead as vendors, 'Please approve two suppliers: Bexwick Rubber
      and Dunlin Tools.', 'Open Suppliers and click Approve for Bexwick Rubber, then for Dunlin Tools.']
  near_goals: [Approve Bexwick Rubber and Garrod Gears., 'Approve Bexwick Rubber, Dunlin Tools and Corvo Springs.']
- name: create
  steps:
  - {action: click, target: New part}
  - {action: type, target: Part name, value: Pipe Elbow}
  - {action: select, target: Material, value: Brass}
  - {action: click, target: Create}
  goals: [Create brass part Pipe Elbow., Start listing a Pipe Elbow made of brass, Please add a new part named Pipe Elbow with Brass as its material., 'Click New
      part, type Pipe Elbow, select Brass, click Create.']
  near_goals: [Create nylon part Pipe Elbow., Create hazardous brass part Pipe Elbow.]
- name: create-hazard
  steps:
  - {action: click, target: New part}
  - {action: type, target: Part name, value: Gas Strut}
  - {action: check, target: Hazardous, value: 'on'}
  - {action: click, target: Create}
  goals: ['New hazardous part: Gas Strut', Add Gas Strut to the catalogue and flag it as dangerous, 'Would you create a part called Gas Strut, marked hazardous?',
    'Open New part, enter Gas Strut, tick Hazardous and press Create.']
  near_goals: ['New non-hazardous part: Gas Strut', 'New hazardous part: Gas Spring']
- name: clear-two
  steps:
  - {action: check, target: Select Wing Nut, value: 'on'}
  - {action: check, target: Select Oil Seal, value: 'on'}
  - {action: click, target: Move to clearance}
  goals: [Move Wing Nut and Oil Seal to clearance., Sell off the wing nuts and oil seals cheap, Please put both Wing Nut and Oil Seal in clearance., Tick Wing Nut
      and Oil Seal and click Move to clearance.]
  near_goals: [Move Wing Nut and Drive Belt to clearance., Print labels for Wing Nut and Oil Seal.]
- name: label-one
  steps:
  - {action: check, target: Select Cotter Pin, value: 'on'}
  - {action: click, target: Print labels}
  goals: [Print Cotter Pin labels, I need stickers for the cotter pins, 'Could you print labels for Cotter Pin?', 'Tick Cotter Pin, click Print labels.']
  near_goals: [Print Oil Seal labels, Move Cotter Pin to clearance]
