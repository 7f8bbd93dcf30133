application: museum-loans
demonstrations:
- name: returned-far
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Loan register, value: end}
  - {action: click, target: Returned, row: Silver mirror}
  goals: [Mark Silver mirror returned, The silver mirror is back with us, Please record that the Silver mirror has been returned., 'Dismiss the notice, find Silver
      mirror and click Returned.']
  near_goals: [Mark Bronze mirror returned, Recall Silver mirror]
- name: recall-middle
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Loan register, value: down}
  - {action: click, target: Recall, row: Jade seal}
  - {action: click, target: OK}
  goals: [Recall Jade seal, 'We need the jade seal back early, ask for it', 'Could you recall the Jade seal from its borrower?', 'Click Got it, then Recall on Jade
      seal, then OK.']
  near_goals: [Recall Lace collar, Mark Jade seal returned]
- name: extend-far
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Loan register, value: end}
  - {action: click, target: Extend, row: Enamel clock}
  - {action: type, target: Extra weeks, value: '6'}
  - {action: click, target: Extend loan}
  goals: [Extend Enamel clock by 6 weeks, They can keep the enamel clock 6 weeks longer, Please extend the loan of the Enamel clock by 6 weeks., 'Close the notice,
      click Extend for Enamel clock, type 6, click Extend loan.']
  near_goals: [Extend Enamel clock by 9 weeks, Extend Reed flute by 6 weeks]
- name: returned-middle
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Loan register, value: down}
  - {action: click, target: Returned, row: Harvest tapestry}
  goals: ['Harvest tapestry: returned', 'The harvest tapestry came home today, log it', 'Would you mark the Harvest tapestry as returned?', 'Press Got it, scroll
      the register down and click Returned for Harvest tapestry.']
  near_goals: ['Jade seal: returned', Recall Harvest tapestry]
- name: inspect-far
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Loan register, value: end}
  - {action: check, target: Mark, value: 'on', row: Copper mask}
  - {action: click, target: Book inspection}
  goals: [Book inspection for Copper mask, 'Someone should go and check over the copper mask, arrange it', Please book an inspection of the Copper mask., 'After the
      notice, tick Copper mask and click Book inspection.']
  near_goals: [Renew insurance for Copper mask, Book inspection for Marble hand]
- name: returned-near
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Returned, row: Bronze bell}
  goals: [Mark Bronze bell returned, We've got the bronze bell back, Kindly note the return of the Bronze bell., Click Got it and then Returned beside Bronze bell.]
  near_goals: [Mark Bronze mirror returned, Recall Bronze bell]
- name: recall-near
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Recall, row: Silk fan}
  - {action: click, target: OK}
  goals: [Recall Silk fan, Tell the borrower to send the silk fan back, 'I''d like the Silk fan recalled, please.', 'Dismiss the notice, press Recall for Silk fan
      and confirm.']
  near_goals: [Recall Clay lamp, Extend Silk fan by 2 weeks]
- name: extend-near
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Extend, row: Brass astrolabe}
  - {action: type, target: Extra weeks, value: '10'}
  - {action: click, target: Extend loan}
  goals: [Extend Brass astrolabe 10 weeks, Let the astrolabe stay out another 10 weeks, 'Could you add 10 weeks to the Brass astrolabe loan?', 'Got it, Extend on
      Brass astrolabe, enter 10, Extend loan.']
  near_goals: [Extend Brass astrolabe 12 weeks, Extend Bronze bell 10 weeks]
- name: condition
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Paperwork}
  - {action: click, target: Add condition report}
  - {action: upload, target: Add condition report, value: cracks.pdf}
  - {action: click, target: Save to file}
  goals: [Save cracks.pdf as condition report, 'The conservator wrote up its state in cracks.pdf, file that', Please add cracks.pdf to the paperwork as the condition
      report., 'Close the notice, open Paperwork, Add condition report, pick cracks.pdf, Save to file.']
  near_goals: [Save cracks.pdf as agreement, Save signed-terms.pdf as condition report]
- name: agreement
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Paperwork}
  - {action: click, target: Add agreement}
  - {action: upload, target: Add agreement, value: signed-terms.pdf}
  - {action: click, target: Save to file}
  goals: [File agreement signed-terms.pdf, 'The loan contract is signed-terms.pdf, store it', 'Would you save signed-terms.pdf as the agreement?', 'Click Got it,
      Paperwork, Add agreement, choose signed-terms.pdf, then Save to file.']
  near_goals: [File condition report signed-terms.pdf, File agreement cracks.pdf]
- name: photo
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Paperwork}
  - {action: click, target: Add photograph}
  - {action: upload, target: Add photograph, value: crate.jpg}
  - {action: click, target: Save to file}
  goals: [Add photograph crate.jpg, Keep the picture crate.jpg with the paperwork, Please upload crate.jpg as the photograph and save it., 'Past the notice, go to
      Paperwork, click Add photograph, select crate.jpg and click Save to file.']
  near_goals: [Add crate.jpg as the agreement, Add photograph crate.jpg and agreement signed-terms.pdf]
- name: two-files
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Paperwork}
  - {action: click, target: Add agreement}
  - {action: upload, target: Add agreement, value: signed-terms.pdf}
  - {action: click, target: Add photograph}
  - {action: upload, target: Add photograph, value: plinth.jpg}
  - {action: click, target: Save to file}
  goals: [Save agreement signed-terms.pdf and photograph plinth.jpg, File the contract signed-terms.pdf with the picture plinth.jpg, 'Could you add signed-terms.pdf
      as the agreement and plinth.jpg as the photograph?', 'Got it, Paperwork, Add agreement with signed-terms.pdf, Add photograph with plinth.jpg, Save to file.']
  near_goals: [Save agreement signed-terms.pdf and photograph crate.jpg, Save condition report signed-terms.pdf and photograph plinth.jpg]
- name: view-necklace
  steps:
  - {action: click, target: Got it}
  - {action: click, target: View, row: Amber necklace}
  goals: [View Amber necklace, Pull up the amber necklace, Please show me the record of the Amber necklace., 'Click Got it, then View for Amber necklace.']
  near_goals: [View Silk fan, Recall Amber necklace]
- name: view-cradle
  steps:
  - {action: click, target: Got it}
  - {action: click, target: View, row: Oak cradle}
  goals: [Open Oak cradle, Let me look at the entry for the oak cradle, I would like to see the Oak cradle's details., Dismiss the notice and press View in the Oak
      cradle row.]
  near_goals: [Open Pewter jug, Mark Oak cradle returned]
- name: view-far
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Loan register, value: end}
  - {action: click, target: View, row: Reed flute}
  goals: [Show Reed flute, Bring up what we have on the reed flute, 'Could you open the Reed flute record?', 'Close the notice, find Reed flute and click View.']
  near_goals: [Show Enamel clock, Recall Reed flute]
- name: returned-and-inspect
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Returned, row: Clay lamp}
  - {action: check, target: Mark, value: 'on', row: Clay lamp}
  - {action: click, target: Book inspection}
  goals: [Mark Clay lamp returned and book its inspection, 'The clay lamp came back, log that and arrange to have it checked over', 'Please record the return of the
      Clay lamp, then book an inspection for it.', 'Got it, click Returned for Clay lamp, tick it, click Book inspection.']
  near_goals: [Mark Oak cradle returned and book its inspection, Mark Clay lamp returned and renew its insurance]
- name: returned-and-recall
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Returned, row: Bronze mirror}
  - {action: click, target: Recall, row: Amber necklace}
  - {action: click, target: OK}
  goals: [Mark Bronze mirror returned and recall Amber necklace, 'The bronze mirror is back, and now ask for the amber necklace back', 'Would you log the Bronze mirror
      as returned, then recall the Amber necklace?', 'After Got it, click Returned on Bronze mirror, Recall on Amber necklace, OK.']
  near_goals: [Recall Bronze mirror and mark Amber necklace returned, Mark Bronze bell returned and recall Amber necklace]
- name: extend-and-insure
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Extend, row: Silk fan}
  - {action: type, target: Extra weeks, value: '4'}
  - {action: click, target: Extend loan}
  - {action: check, target: Mark, value: 'on', row: Silk fan}
  - {action: click, target: Renew insurance}
  goals: [Extend Silk fan 4 weeks and renew its insurance, 'The silk fan stays away 4 more weeks, and its cover needs renewing too', 'Please extend the Silk fan loan
      by 4 weeks, then renew its insurance.', 'Got it, Extend on Silk fan, type 4, Extend loan, tick Silk fan, Renew insurance.']
  near_goals: [Extend Silk fan 4 weeks and book its inspection, Extend Silk fan 8 weeks and renew its insurance]
- name: insure-two
  steps:
  - {action: click, target: Got it}
  - {action: check, target: Mark, value: 'on', row: Bronze bell}
  - {action: check, target: Mark, value: 'on', row: Clay lamp}
  - {action: click, target: Renew insurance}
  goals: [Renew insurance for Bronze bell and Clay lamp, Keep the bronze bell and the clay lamp covered for another term, Please renew the insurance on both the Bronze
      bell and the Clay lamp., 'Close the notice, tick Bronze bell and Clay lamp, click Renew insurance.']
  near_goals: [Book inspection for Bronze bell and Clay lamp, Renew insurance for Bronze mirror and Clay lamp]
- name: request-lender
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Request a loan}
  - {action: type, target: Object, value: Star chart}
  - {action: select, target: Lender, value: Tarn Gallery}
  - {action: click, target: Send request}
  goals: [Request Star chart from Tarn Gallery, Ask Tarn Gallery if we can borrow the Star chart, Please send Tarn Gallery a loan request for the Star chart., 'Got
      it, Request a loan, type Star chart, choose Tarn Gallery, Send request.']
  near_goals: [Request Star chart from Fenwick Hall, Request Sea chart from Tarn Gallery]
- name: request-climate
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Request a loan}
  - {action: type, target: Object, value: Vellum psalter}
  - {action: check, target: Climate-controlled case, value: 'on'}
  - {action: click, target: Send request}
  goals: [Request Vellum psalter with a climate-controlled case, 'We want to borrow the Vellum psalter, in a case with climate control', 'Could you request a loan
      of the Vellum psalter, noting a climate-controlled case?', 'Dismiss the notice, open Request a loan, enter Vellum psalter, tick Climate-controlled case and
      send.']
  near_goals: [Request Vellum psalter without a climate-controlled case, Request Vellum atlas with a climate-controlled case]
- name: request-plain
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Request a loan}
  - {action: type, target: Object, value: Ship model}
  - {action: click, target: Send request}
  goals: [Request a loan of Ship model, See if anyone will lend us a Ship model, I'd like to send a loan request for the object Ship model., 'Click Got it and Request
      a loan, type Ship model, click Send request.']
  near_goals: [Request a loan of Ship bell, Request a loan of Ship model from Eastmere College]
