application: marina-berths
demonstrations:
- name: check-out-far
  steps:
  - {action: scroll, target: Berth list, value: end}
  - {action: click, target: Check out, row: Zephyr}
  goals: [Check out Zephyr, 'Zephyr has sailed, so record that she''s left', 'Could you please check the boat Zephyr out of the marina?', Go to the end of the berth
      list and click Check out for Zephyr.]
  near_goals: [Check out Yarrow, Send Zephyr an invoice]
- name: invoice-middle
  steps:
  - {action: scroll, target: Berth list, value: down}
  - {action: click, target: Send invoice, row: Old Faith}
  goals: [Invoice Old Faith, Old Faith needs to get her bill, Please send out the invoice for the boat called Old Faith., Find Old Faith and press Send invoice.]
  near_goals: [Invoice Kittiwake, Check out Old Faith]
- name: meter-far
  steps:
  - {action: scroll, target: Berth list, value: end}
  - {action: click, target: Meter, row: Curlew}
  - {action: type, target: Reading, value: '4410'}
  - {action: click, target: Record}
  goals: ['Curlew meter: 4410', 'Curlew''s electricity counter says 4410, log it', 'Would you record a meter reading of 4410 for Curlew?', 'Click Meter on Curlew,
      type 4410, click Record.']
  near_goals: ['Curlew meter: 4140', Record a meter reading of 4410 for North Light]
- name: invoice-far
  steps:
  - {action: scroll, target: Berth list, value: end}
  - {action: click, target: Send invoice, row: Marigold Bay}
  goals: [Send invoice for Marigold Bay, Bill the owner of Marigold Bay, 'I''d like Marigold Bay to be invoiced, thanks.', 'In the Marigold Bay row, click Send invoice.']
  near_goals: [Send invoice for Marigold, Invoice Marigold Bay and check her out]
- name: lift-middle
  steps:
  - {action: scroll, target: Berth list, value: down}
  - {action: check, target: Select, value: 'on', row: Moonraker}
  - {action: click, target: Schedule lift-out}
  goals: [Schedule lift-out for Moonraker, 'Moonraker has to come out of the water, put her down for it', Please arrange a lift-out for the boat Moonraker., 'Tick
      Moonraker, then click Schedule lift-out.']
  near_goals: [Schedule a hull wash for Moonraker, Schedule lift-out for Saltmarsh]
- name: check-out-near
  steps:
  - {action: click, target: Check out, row: Halcyon}
  goals: [Check out Halcyon, 'Halcyon left this morning, mark her gone', Kindly check Halcyon out of her berth., Click Check out next to Halcyon.]
  near_goals: [Check out Puffin, Invoice Halcyon]
- name: invoice-near
  steps:
  - {action: click, target: Send invoice, row: Sea Wren II}
  goals: [Invoice Sea Wren II, Get the bill out to Sea Wren II, 'Can you send the invoice for Sea Wren II, please?', Press Send invoice in the row of Sea Wren II.]
  near_goals: [Invoice Sea Wren, Check out Sea Wren II]
- name: meter-near
  steps:
  - {action: click, target: Meter, row: Blue Heron}
  - {action: type, target: Reading, value: '918'}
  - {action: click, target: Record}
  goals: [Record meter reading 918 for Blue Heron, 'The dial at Blue Heron shows 918, note that', Please enter 918 as the meter reading of Blue Heron., 'Open Meter
      for Blue Heron, enter 918 and press Record.']
  near_goals: [Record meter reading 918 for Grey Heron, Record meter reading 981 for Blue Heron]
- name: moor-juniper
  steps:
  - {action: click, target: Arrivals}
  - {action: drag, target: Juniper, to: Berth V2}
  goals: [Put Juniper on Berth V2, The visitor Juniper can tie up at V2, Please assign the arriving boat Juniper to Berth V2., Open Arrivals and drag Juniper onto
      Berth V2.]
  near_goals: [Put Juniper on Berth V1, Put Petrel on Berth V2]
- name: moor-storm-petrel
  steps:
  - {action: click, target: Arrivals}
  - {action: drag, target: Storm Petrel, to: Fuel Quay}
  goals: [Move arrival Storm Petrel to Fuel Quay, 'Storm Petrel just came in, moor her at the fuel quay', 'Could you give the waiting Storm Petrel the Fuel Quay?',
    'Under Arrivals, drop Storm Petrel on Fuel Quay.']
  near_goals: [Move arrival Petrel to Fuel Quay, Move arrival Storm Petrel to Berth V1]
- name: insurance
  steps:
  - {action: click, target: Papers}
  - {action: upload, target: Insurance certificate, value: cover-note.pdf}
  - {action: click, target: File papers}
  goals: [Upload cover-note.pdf as insurance certificate, 'Our proof of insurance is cover-note.pdf, hand it in', Please file cover-note.pdf as the insurance certificate.,
    'Open Papers and choose cover-note.pdf for Insurance certificate, then click File papers.']
  near_goals: [Upload cover-note.pdf as hull survey, Upload keel-report.pdf as insurance certificate]
- name: survey
  steps:
  - {action: click, target: Papers}
  - {action: upload, target: Hull survey, value: keel-report.pdf}
  - {action: click, target: File papers}
  goals: ['Hull survey: upload keel-report.pdf', 'The surveyor sent keel-report.pdf about the hull, put it on file', 'Would you attach keel-report.pdf as the hull
      survey?', 'Click Papers, then upload keel-report.pdf in Hull survey and press File papers.']
  near_goals: [Upload keel-report.pdf as insurance certificate, 'Hull survey: upload cover-note.pdf']
- name: details-tin-lizard
  steps:
  - {action: click, target: Details, row: Tin Lizard}
  goals: [Open Tin Lizard, Let me see what we have on Tin Lizard, Please show me the details of the boat Tin Lizard., Click Details for Tin Lizard.]
  near_goals: [Open Halcyon, Check out Tin Lizard]
- name: details-puffin
  steps:
  - {action: click, target: Details, row: Puffin}
  goals: [Show Puffin's details, Pull up Puffin, I would like to look at the record for Puffin., Press Details in the Puffin row.]
  near_goals: [Show Dawn Piper's details, Invoice Puffin]
- name: details-far
  steps:
  - {action: scroll, target: Berth list, value: end}
  - {action: click, target: Details, row: Whimbrel}
  goals: [View Whimbrel, Bring up the info on Whimbrel, 'Could you open the details of Whimbrel for me?', Scroll the berth list to the end and click Details on Whimbrel.]
  near_goals: [View Vesper, Check out Whimbrel]
- name: invoice-and-out
  steps:
  - {action: click, target: Send invoice, row: Puffin}
  - {action: click, target: Check out, row: Puffin}
  goals: ['Invoice Puffin, then check her out', 'Puffin is leaving: bill her and mark her gone', Please send Puffin's invoice and afterwards check her out., Click
      Send invoice and then Check out on Puffin.]
  near_goals: ['Invoice Puffin, then check out Halcyon', 'Invoice Halcyon, then check her out']
- name: two-out
  steps:
  - {action: click, target: Check out, row: Tin Lizard}
  - {action: click, target: Check out, row: Blue Heron}
  goals: [Check out Tin Lizard and Blue Heron, 'Tin Lizard and Blue Heron have both sailed, record it', 'Would you check out Tin Lizard and also Blue Heron?', 'Click
      Check out for Tin Lizard, then for Blue Heron.']
  near_goals: [Check out Tin Lizard and Grey Heron, 'Check out Tin Lizard, Blue Heron and Puffin']
- name: invoice-and-warnings
  steps:
  - {action: click, target: Send invoice, row: Halcyon}
  - {action: click, target: Harbour settings}
  - {action: check, target: Storm warnings, value: 'on'}
  - {action: click, target: Save}
  goals: [Invoice Halcyon and enable storm warnings, 'Bill Halcyon, and start the alerts for storms', 'Please send Halcyon''s invoice, then turn storm warnings on.',
    'Click Send invoice for Halcyon, open Harbour settings and switch on Storm warnings, then Save.']
  near_goals: [Invoice Puffin and enable storm warnings, Invoice Halcyon and turn off the night gate lock]
- name: wash-two
  steps:
  - {action: check, target: Select, value: 'on', row: Halcyon}
  - {action: check, target: Select, value: 'on', row: Puffin}
  - {action: click, target: Schedule hull wash}
  goals: [Schedule hull wash for Halcyon and Puffin, 'Halcyon and Puffin need their bottoms cleaned, book it', Please put both Halcyon and Puffin down for a hull
      wash., Tick Halcyon and Puffin and click Schedule hull wash.]
  near_goals: [Schedule lift-out for Halcyon and Puffin, Schedule hull wash for Halcyon and Marigold]
- name: book-east
  steps:
  - {action: click, target: New booking}
  - {action: type, target: Vessel, value: Red Admiral}
  - {action: type, target: Nights, value: '3'}
  - {action: select, target: Pontoon, value: East}
  - {action: click, target: Book berth}
  goals: ['Book Red Admiral, 3 nights, East pontoon', 'Red Admiral wants to stay 3 nights on the east side, reserve it', Please book a berth on the East pontoon for
      Red Admiral for 3 nights., 'In New booking type Red Admiral as Vessel and 3 as Nights, pick East, click Book berth.']
  near_goals: ['Book Red Admiral, 3 nights, West pontoon', 'Book Red Admiral, 5 nights, East pontoon']
- name: book-any
  steps:
  - {action: click, target: New booking}
  - {action: type, target: Vessel, value: Skylark}
  - {action: type, target: Nights, value: '12'}
  - {action: click, target: Book berth}
  goals: [Book Skylark for 12 nights, 'Reserve a spot for Skylark, she''s staying 12 nights', 'Could you make a booking of 12 nights for the vessel Skylark?', 'Open
      New booking, enter Skylark and 12 nights, press Book berth.']
  near_goals: [Book Skylark for 2 nights, Book Skylark for 12 nights on the West pontoon]
- name: close-fuel
  steps:
  - {action: click, target: Harbour settings}
  - {action: check, target: Fuel dock open, value: 'off'}
  - {action: click, target: Save}
  goals: [Close the fuel dock, 'We''re out of diesel, so mark the fuel dock as shut', Please turn off the setting that says the fuel dock is open., In Harbour settings
      switch Fuel dock open off and click Save.]
  near_goals: [Turn off the night gate lock, Close the fuel dock and enable storm warnings]
