application: print-shop
demonstrations:
- name: print-far
  steps:
  - {action: scroll, target: Print jobs, value: end}
  - {action: click, target: Print, row: Choir programmes}
  goals: [Print Choir programmes, Run off the programmes for the choir, Please send the Choir programmes job to the printer., Find Choir programmes and click Print.]
  near_goals: [Print Choir posters, Hold Choir programmes]
- name: hold-middle
  steps:
  - {action: scroll, target: Print jobs, value: down}
  - {action: click, target: Hold, row: Cinema tickets}
  goals: [Hold Cinema tickets, Pause the cinema tickets for now, 'Could you put the Cinema tickets job on hold?', Click Hold in the Cinema tickets row.]
  near_goals: [Rush Cinema tickets, Hold Garden calendars]
- name: rush-far
  steps:
  - {action: scroll, target: Print jobs, value: end}
  - {action: click, target: Rush, row: Yoga vouchers}
  goals: [Rush Yoga vouchers, 'The yoga vouchers are urgent, hurry them along', Please make Yoga vouchers a rush job., Scroll to the last of the print jobs and press
      Rush on Yoga vouchers.]
  near_goals: [Rush Museum postcards, Rush and print Yoga vouchers]
- name: copies-middle
  steps:
  - {action: scroll, target: Print jobs, value: down}
  - {action: click, target: Copies, row: Garden calendars}
  - {action: type, target: Copies, value: '425'}
  - {action: click, target: Update}
  goals: ['Garden calendars: 425 copies', They now want 425 of the garden calendars, 'Would you change the number of copies of Garden calendars to 425?', 'Click Copies
      for Garden calendars, type 425, click Update.']
  near_goals: ['Garden calendars: 245 copies', 'Parish newsletter: 425 copies']
- name: fold-far
  steps:
  - {action: scroll, target: Print jobs, value: end}
  - {action: check, target: Select job, value: 'on', row: Poetry booklets}
  - {action: check, target: Select job, value: 'on', row: Market signs}
  - {action: click, target: Fold}
  goals: [Fold Poetry booklets and Market signs, The poetry booklets and the market signs need folding, Please send both Poetry booklets and Market signs to be folded.,
    'Tick Poetry booklets and Market signs, then click Fold.']
  near_goals: [Laminate Poetry booklets and Market signs, Fold Poetry booklets and Tailor receipts]
- name: print-near
  steps:
  - {action: click, target: Print, row: Bakery labels}
  goals: [Print Bakery labels, Run off the bakery's labels, 'I''d like the Bakery labels job printed, please.', Press Print next to Bakery labels.]
  near_goals: [Print Bakery menus, Preview Bakery labels]
- name: hold-near
  steps:
  - {action: click, target: Hold, row: Gym flyers}
  goals: [Put Gym flyers on hold, 'The gym hasn''t paid, so pause their flyers', Kindly hold the Gym flyers job., Click the Hold icon for Gym flyers.]
  near_goals: [Put Dentist cards on hold, Print Gym flyers]
- name: copies-near
  steps:
  - {action: click, target: Copies, row: Wedding invites}
  - {action: type, target: Copies, value: '120'}
  - {action: click, target: Update}
  goals: [Set Wedding invites to 120 copies, 'We only need 120 wedding invites, change the count', Please update the copies of Wedding invites to 120., 'Open Copies
      on Wedding invites, enter 120 and press Update.']
  near_goals: [Set Wedding invites to 210 copies, Set Choir posters to 120 copies]
- name: drag-posters
  steps:
  - {action: click, target: Presses}
  - {action: drag, target: Jazz posters, to: Wide format}
  goals: [Schedule Jazz posters on Wide format, The jazz posters should run on the wide machine, Please assign Jazz posters to the Wide format press., Open Presses
      and drag Jazz posters to Wide format.]
  near_goals: [Schedule Jazz leaflets on Wide format, Schedule Jazz posters on the Digital press]
- name: drag-seeds
  steps:
  - {action: click, target: Presses}
  - {action: drag, target: Seed catalogues, to: Offset press}
  goals: [Seed catalogues to the Offset press, Let's do the seed catalogues on offset, 'Could you schedule Seed catalogues on the Offset press?', 'In Presses, drop
      Seed catalogues onto Offset press.']
  near_goals: [Seed catalogues to the Digital press, Jazz leaflets to the Offset press]
- name: back-side
  steps:
  - {action: click, target: Artwork}
  - {action: upload, target: Back side, value: reverse-v2.pdf}
  - {action: click, target: Submit artwork}
  goals: [Submit reverse-v2.pdf as the back side, 'The design for the rear is reverse-v2.pdf, send it in', Please submit reverse-v2.pdf as artwork for the back side.,
    'Open Artwork, choose reverse-v2.pdf for Back side, click Submit artwork.']
  near_goals: [Submit reverse-v2.pdf as the front side, Submit cover.png as the back side]
- name: both-sides
  steps:
  - {action: click, target: Artwork}
  - {action: upload, target: Front side, value: cover.png}
  - {action: upload, target: Back side, value: prices.pdf}
  - {action: click, target: Submit artwork}
  goals: ['Submit artwork: front cover.png, back prices.pdf', Send in the design with cover.png on the front and prices.pdf behind, 'Would you submit cover.png for
      the front side and prices.pdf for the back side?', 'In Artwork upload cover.png to Front side and prices.pdf to Back side, then Submit artwork.']
  near_goals: ['Submit artwork: front prices.pdf, back cover.png', 'Submit artwork: front cover.png, back reverse-v2.pdf']
- name: preview-posters
  steps:
  - {action: click, target: Preview, row: Choir posters}
  goals: [Preview Choir posters, Let me see how the choir posters look, Please show a preview of the Choir posters job., Click Preview for Choir posters.]
  near_goals: [Print Choir posters, Preview Choir programmes]
- name: preview-cards
  steps:
  - {action: click, target: Preview, row: Dentist cards}
  goals: [Show Dentist cards, I want a look at the dentist's cards, 'Could you open the preview of Dentist cards?', Press Preview in the Dentist cards row.]
  near_goals: [Show Fair banners, Rush Dentist cards]
- name: preview-far
  steps:
  - {action: scroll, target: Print jobs, value: end}
  - {action: click, target: Preview, row: Tailor receipts}
  goals: [Preview Tailor receipts, Bring up the tailor's receipts so I can see them, I would like to view the Tailor receipts job., Locate Tailor receipts and click
      Preview.]
  near_goals: [Preview Market signs, Hold Tailor receipts]
- name: rush-and-print
  steps:
  - {action: click, target: Rush, row: Fair banners}
  - {action: click, target: Print, row: Fair banners}
  goals: ['Rush Fair banners, then print them', Flag the fair banners as urgent and run them off, Please mark Fair banners as rush and then print that job., Click
      Rush and then Print on Fair banners.]
  near_goals: ['Rush Fair banners, then hold them', 'Rush Gym flyers, then print them']
- name: hold-and-print
  steps:
  - {action: click, target: Hold, row: Bakery menus}
  - {action: click, target: Print, row: Wedding invites}
  goals: [Hold Bakery menus and print Wedding invites, Pause the bakery menus and run the wedding invites, 'Could you put Bakery menus on hold, and print Wedding
      invites?', 'Click Hold for Bakery menus, then Print for Wedding invites.']
  near_goals: [Print Bakery menus and hold Wedding invites, Hold Bakery labels and print Wedding invites]
- name: copies-and-print
  steps:
  - {action: click, target: Copies, row: Gym flyers}
  - {action: type, target: Copies, value: '900'}
  - {action: click, target: Update}
  - {action: click, target: Print, row: Gym flyers}
  goals: [Set Gym flyers to 900 copies and print, Bump the gym flyers to 900 and run them off, 'Please change Gym flyers to 900 copies, then print the job.', 'Click
      Copies on Gym flyers, type 900, Update, then click its Print.']
  near_goals: [Set Gym flyers to 90 copies and print, Set Gym flyers to 900 copies and hold them]
- name: laminate
  steps:
  - {action: check, target: Select job, value: 'on', row: Bakery menus}
  - {action: check, target: Select job, value: 'on', row: Dentist cards}
  - {action: click, target: Laminate}
  goals: [Laminate Bakery menus and Dentist cards, The bakery menus and dentist cards need a plastic coating, Please have Bakery menus and Dentist cards laminated.,
    Select Bakery menus and Dentist cards and press Laminate.]
  near_goals: [Fold Bakery menus and Dentist cards, Laminate Bakery labels and Dentist cards]
- name: order-gloss
  steps:
  - {action: click, target: New order}
  - {action: type, target: Job name, value: Regatta flyers}
  - {action: type, target: Quantity, value: '600'}
  - {action: select, target: Paper, value: Gloss}
  - {action: click, target: Place order}
  goals: [Order 600 Regatta flyers on gloss, We need 600 Regatta flyers on the shiny paper, 'Please place an order named Regatta flyers, quantity 600, on Gloss paper.',
    'In New order type Regatta flyers and 600, select Gloss, click Place order.']
  near_goals: [Order 600 Regatta flyers on recycled, Get an estimate for 600 Regatta flyers on gloss]
- name: order-duplex
  steps:
  - {action: click, target: New order}
  - {action: type, target: Job name, value: Lunch cards}
  - {action: type, target: Quantity, value: '80'}
  - {action: check, target: Double-sided, value: 'on'}
  - {action: click, target: Place order}
  goals: ['Order 80 Lunch cards, double-sided', Put in for 80 Lunch cards printed on both faces, 'Could you place a double-sided order of 80 for Lunch cards?', 'Open
      New order, enter Lunch cards, quantity 80, tick Double-sided, Place order.']
  near_goals: ['Order 80 Lunch cards, single-sided', 'Order 800 Lunch cards, double-sided']
- name: order-plain
  steps:
  - {action: click, target: New order}
  - {action: type, target: Job name, value: Raffle books}
  - {action: type, target: Quantity, value: '35'}
  - {action: click, target: Place order}
  goals: ['New order: Raffle books, 35', 'A customer wants 35 Raffle books, put it through', Please create an order for Raffle books with a quantity of 35., 'Click
      New order, fill in Raffle books and 35, press Place order.']
  near_goals: ['New order: Raffle books, 53', 'New order: Raffle books, 35, on gloss']
