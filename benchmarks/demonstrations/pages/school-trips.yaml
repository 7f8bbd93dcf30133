application: school-trips
demonstrations:
- name: paid-far
  steps:
  - {action: scroll, target: Register, value: end}
  - {action: click, target: Mark paid, row: Zara Yardley}
  goals: [Mark Zara Yardley paid, Zara Yardley brought her trip money in, Please note that Zara Yardley has now paid., Find Zara Yardley and click Mark paid.]
  near_goals: [Mark Wren Yardley paid, Remind Zara Yardley's parents]
- name: diet-middle
  steps:
  - {action: scroll, target: Register, value: down}
  - {action: click, target: Diet note, row: Jude Kemble}
  - {action: type, target: Dietary note for Jude Kemble, value: no nuts}
  - {action: click, target: OK}
  goals: ['Diet note for Jude Kemble: no nuts', Tell the kitchen "no nuts" for Jude Kemble, 'Could you add the dietary note "no nuts" to Jude Kemble?', 'Click Diet
      note on Jude Kemble, type no nuts, press OK.']
  near_goals: ['Diet note for Kai Lorrimer: no nuts', 'Diet note for Jude Kemble: no eggs']
- name: approve-far
  steps:
  - {action: click, target: Trips}
  - {action: scroll, target: Trip list, value: end}
  - {action: click, target: Approve, row: Owl Centre}
  goals: [Approve the Owl Centre trip, Give the Owl Centre outing the green light, 'Would you please approve our visit to the Owl Centre?', 'Open Trips, scroll to
      the bottom and click Approve for Owl Centre.']
  near_goals: [Call off the Owl Centre trip, Approve the Castle Keep trip]
- name: call-off-middle
  steps:
  - {action: click, target: Trips}
  - {action: scroll, target: Trip list, value: down}
  - {action: click, target: Call off, row: Fossil Beach}
  - {action: click, target: OK}
  goals: [Call off Fossil Beach, 'We aren''t going to Fossil Beach after all, scrap it', Please cancel the trip to Fossil Beach., In Trips click Call off on Fossil
      Beach and confirm.]
  near_goals: [Call off Canal Locks, Approve Fossil Beach]
- name: consent-far
  steps:
  - {action: scroll, target: Register, value: end}
  - {action: check, target: Pick, value: 'on', row: Una Vane}
  - {action: click, target: Consent received}
  goals: [Consent received for Una Vane, 'Una Vane''s permission slip came back, record it', Please register that we have consent for Una Vane., Tick Una Vane and
      click Consent received.]
  near_goals: [Remind Una Vane's parents, Consent received for Theo Upcott]
- name: paid-near
  steps:
  - {action: click, target: Mark paid, row: Ada Brinkley}
  goals: [Mark Ada Brinkley paid, Ada Brinkley's family has settled up, 'Can you record the payment from Ada Brinkley, please?', Click Mark paid beside Ada Brinkley.]
  near_goals: [Mark Ada Brindle paid, Mark Ada Brinkley and Bo Carrow paid]
- name: approve-near
  steps:
  - {action: click, target: Trips}
  - {action: click, target: Approve, row: Roman Baths}
  goals: [Approve Roman Baths, Sign off on the outing to the Roman Baths, I'd like the Roman Baths trip approved., Go to Trips and press Approve for Roman Baths.]
  near_goals: [Approve Roman Fort, Call off Roman Baths]
- name: call-off-near
  steps:
  - {action: click, target: Trips}
  - {action: click, target: Call off, row: Cheese Dairy}
  - {action: click, target: OK}
  goals: [Cancel the Cheese Dairy trip, 'The Cheese Dairy can''t have us, drop that outing', Kindly call off the visit to the Cheese Dairy., 'Click Trips, Call off
      in the Cheese Dairy row, then OK.']
  near_goals: [Cancel the Planetarium trip, Reserve a coach for the Cheese Dairy trip]
- name: risk
  steps:
  - {action: click, target: Documents}
  - {action: click, target: Attach risk assessment}
  - {action: upload, target: Attach risk assessment, value: hazards.pdf}
  - {action: click, target: Send to office}
  goals: [Send hazards.pdf as the risk assessment, 'The office wants our safety review, give them hazards.pdf', Please attach hazards.pdf as the risk assessment and
      send it to the office., 'In Documents click Attach risk assessment, pick hazards.pdf, click Send to office.']
  near_goals: [Send hazards.pdf as the route map, Send walk.png as the risk assessment]
- name: letter
  steps:
  - {action: click, target: Documents}
  - {action: click, target: Attach parent letter}
  - {action: upload, target: Attach parent letter, value: dear-families.docx}
  - {action: click, target: Send to office}
  goals: [Submit parent letter dear-families.docx, 'Hand in dear-families.docx, it''s the note going home to parents', 'Could you send the office dear-families.docx
      as the parent letter?', 'Open Documents, use Attach parent letter for dear-families.docx and press Send to office.']
  near_goals: [Submit risk assessment dear-families.docx, Submit parent letter hazards.pdf]
- name: route
  steps:
  - {action: click, target: Documents}
  - {action: click, target: Attach route map}
  - {action: upload, target: Attach route map, value: walk.png}
  - {action: click, target: Send to office}
  goals: ['Route map to the office: walk.png', 'walk.png is the map of where we''ll go, pass it to the office', I would like walk.png sent in as the route map., 'Documents,
      Attach route map, choose walk.png, Send to office.']
  near_goals: ['Parent letter to the office: walk.png', Send walk.png as the route map and hazards.pdf as the risk assessment]
- name: two-files
  steps:
  - {action: click, target: Documents}
  - {action: click, target: Attach risk assessment}
  - {action: upload, target: Attach risk assessment, value: hazards.pdf}
  - {action: click, target: Attach route map}
  - {action: upload, target: Attach route map, value: walk.png}
  - {action: click, target: Send to office}
  goals: [Send risk assessment hazards.pdf and route map walk.png, 'Get hazards.pdf to the office for the risks, with walk.png for the route', Please submit hazards.pdf
      as the risk assessment along with walk.png as the route map., 'In Documents attach hazards.pdf as risk assessment, walk.png as route map, then click Send to
      office.']
  near_goals: [Send risk assessment walk.png and route map hazards.pdf, Send risk assessment hazards.pdf and parent letter walk.png]
- name: profile-cleo
  steps:
  - {action: click, target: Profile, row: Cleo Dunmore}
  goals: [Open Cleo Dunmore, Let me see what's on file for Cleo Dunmore, Please show the profile of Cleo Dunmore., Click Profile for Cleo Dunmore.]
  near_goals: [Open Dev Elstow, Mark Cleo Dunmore paid]
- name: profile-ada
  steps:
  - {action: click, target: Profile, row: Ada Brindle}
  goals: [Show Ada Brindle, Pull up Ada Brindle's record, 'Could I have a look at the pupil Ada Brindle?', Press Profile beside Ada Brindle in the register.]
  near_goals: [Show Ada Brinkley, Remind Ada Brindle's parents]
- name: profile-far
  steps:
  - {action: scroll, target: Register, value: end}
  - {action: click, target: Profile, row: Vik Wexley}
  goals: [View Vik Wexley, Bring up the pupil Vik Wexley, 'Would you open Vik Wexley''s profile for me?', Go down the register and click Profile on Vik Wexley.]
  near_goals: [View Una Vane, Mark Vik Wexley paid]
- name: two-paid
  steps:
  - {action: click, target: Mark paid, row: Bo Carrow}
  - {action: click, target: Mark paid, row: Finn Gorse}
  goals: [Mark Bo Carrow and Finn Gorse paid, Money came in from Bo Carrow and Finn Gorse, Please record payments for both Bo Carrow and Finn Gorse., 'Click Mark
      paid for Bo Carrow, then for Finn Gorse.']
  near_goals: [Mark Bo Carrow and Esme Farrant paid, 'Mark Bo Carrow, Finn Gorse and Dev Elstow paid']
- name: approve-and-coach
  steps:
  - {action: click, target: Trips}
  - {action: click, target: Approve, row: Planetarium}
  - {action: click, target: Coach, row: Planetarium}
  - {action: select, target: Size, value: Double-decker}
  - {action: click, target: Reserve}
  goals: [Approve Planetarium and reserve a double-decker for it, Okay the Planetarium outing and get a double-decker bus for it, 'Please approve the Planetarium
      trip, then reserve it a Double-decker coach.', 'In Trips click Approve on Planetarium, then Coach, choose Double-decker, Reserve.']
  near_goals: [Approve Planetarium and reserve a minibus for it, Approve Roman Fort and reserve a double-decker for it]
- name: paid-and-approve
  steps:
  - {action: click, target: Mark paid, row: Dev Elstow}
  - {action: click, target: Trips}
  - {action: click, target: Approve, row: Otter Sanctuary}
  goals: [Mark Dev Elstow paid and approve Otter Sanctuary, 'Dev Elstow has paid up, and the Otter Sanctuary outing can go ahead', Please note Dev Elstow's payment
      and then approve the Otter Sanctuary trip., 'Click Mark paid for Dev Elstow, open Trips, click Approve for Otter Sanctuary.']
  near_goals: [Mark Dev Elstow paid and call off Otter Sanctuary, Mark Bo Carrow paid and approve Otter Sanctuary]
- name: remind-two
  steps:
  - {action: check, target: Pick, value: 'on', row: Esme Farrant}
  - {action: check, target: Pick, value: 'on', row: Cleo Dunmore}
  - {action: click, target: Remind parents}
  goals: [Remind the parents of Esme Farrant and Cleo Dunmore, Nudge Esme Farrant's and Cleo Dunmore's families, 'Could you send a reminder to the parents of Esme
      Farrant and Cleo Dunmore?', 'Tick Esme Farrant and Cleo Dunmore, click Remind parents.']
  near_goals: [Consent received for Esme Farrant and Cleo Dunmore, Remind the parents of Esme Farrant and Finn Gorse]
- name: diet-near
  steps:
  - {action: click, target: Diet note, row: Bo Carrow}
  - {action: type, target: Dietary note for Bo Carrow, value: vegetarian}
  - {action: click, target: OK}
  goals: [Set Bo Carrow's diet note to vegetarian, 'Bo Carrow is vegetarian, write that down', Please save "vegetarian" as the dietary note of Bo Carrow., 'Press
      Diet note for Bo Carrow, enter vegetarian and click OK.']
  near_goals: [Set Bo Carrow's diet note to vegan, Set Dev Elstow's diet note to vegetarian]
- name: propose-year
  steps:
  - {action: click, target: Propose a trip}
  - {action: type, target: Destination, value: Seal Point}
  - {action: select, target: Year group, value: Year 6}
  - {action: click, target: Submit proposal}
  goals: [Propose Seal Point for Year 6, Suggest taking Year 6 to Seal Point, Please submit a proposal for a Year 6 trip to Seal Point., 'Open Propose a trip, type
      Seal Point, choose Year 6, click Submit proposal.']
  near_goals: [Propose Seal Point for Year 4, Propose Seal Point for Year 6 with packed lunches]
- name: propose-lunch
  steps:
  - {action: click, target: Propose a trip}
  - {action: type, target: Destination, value: Apple Orchard}
  - {action: check, target: Packed lunches, value: 'on'}
  - {action: click, target: Submit proposal}
  goals: ['Propose Apple Orchard, with packed lunches', 'Put forward a day at Apple Orchard, and we''ll need lunches packed', I'd like to propose a trip to Apple
      Orchard that includes packed lunches., 'In Propose a trip enter Apple Orchard, tick Packed lunches and submit.']
  near_goals: ['Propose Apple Orchard, without packed lunches', 'Propose Pear Orchard, with packed lunches']
