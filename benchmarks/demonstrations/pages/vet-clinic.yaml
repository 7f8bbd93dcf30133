application: vet-clinic
demonstrations:
- name: in-nutmeg
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Patient list, value: end}
  - {action: click, target: Check in, row: Nutmeg}
  goals: [Check in Nutmeg., 'Nutmeg has just arrived for her appointment, sign her in', 'Could you please check Nutmeg in at the desk?', 'Click Got it, find Nutmeg
      and click Check in.']
  near_goals: [Discharge Nutmeg., Check in Waffles.]
- name: out-rusty
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Patient list, value: end}
  - {action: scroll, target: Patient list, value: end}
  - {action: click, target: Discharge, row: Rusty}
  goals: [Discharge Rusty, 'Rusty can go home now, sign him out', Please record that the patient Rusty is discharged., 'Close the notice, scroll to Rusty and press
      Discharge.']
  near_goals: [Discharge Dusty, Check in Rusty]
- name: weigh-tofu
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Patient list, value: end}
  - {action: click, target: Record weight, row: Tofu}
  - {action: type, target: Weight in kg, value: '4.6'}
  - {action: click, target: OK}
  goals: [Record weight 4.6 for Tofu., 'Tofu came to 4.6 kilos on the scales, note it down', 'Would you enter 4.6 kg as the weight of Tofu?', 'Click Got it, click
      Record weight for Tofu, type 4.6 and click OK.']
  near_goals: [Record weight 6.4 for Tofu., Record weight 4.6 for Pickle.]
- name: in-maple
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Patient list, value: end}
  - {action: scroll, target: Patient list, value: end}
  - {action: click, target: Check in, row: Maple}
  goals: [check in maple, 'Maple is here, put her down as arrived', I'd be grateful if you checked in the patient named Maple., 'Dismiss the handover, then click
      Check in on Maple''s row.']
  near_goals: [check in marble, check in and weigh maple]
- name: recall-ziggy
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Patient list, value: end}
  - {action: check, target: Select Ziggy, value: 'on'}
  - {action: check, target: Select Domino, value: 'on'}
  - {action: click, target: Send recall}
  goals: [Send a recall for Ziggy and Domino., 'Ziggy and Domino need calling back in, get the letters out', 'Please send recalls for two patients, Ziggy and Domino.',
    'Click Got it, tick Ziggy and Domino, and click Send recall.']
  near_goals: [Mark Ziggy and Domino vaccinated., Send a recall for Ziggy and Bramble.]
- name: in-pepper
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Check in, row: Peppermint}
  goals: [Check in Peppermint., 'Peppermint just walked in, sign her in', Kindly check in Peppermint for today's visit., Press Got it and then Check in beside Peppermint.]
  near_goals: [Check in Pepper., Discharge Peppermint.]
- name: out-otto
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Discharge, row: Otto}
  goals: [Discharge Otto., Send Otto home, 'Otto''s treatment is over, so could you discharge him?', 'Click Got it, then Discharge in Otto''s row.']
  near_goals: [Discharge Juno., Check in Otto.]
- name: weigh-luna
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Record weight, row: Luna}
  - {action: type, target: Weight in kg, value: '12.3'}
  - {action: click, target: OK}
  goals: ['Luna: weight 12.3', Jot down that Luna is 12.3 kilos now, Please record a weight of 12.3 kg for Luna., 'Close the notice, press Record weight for Luna,
      enter 12.3, OK.']
  near_goals: ['Luna: weight 13.2', 'Biscuit: weight 12.3']
- name: blood
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Lab inbox}
  - {action: upload, target: Blood panel, value: cbc-0412.pdf}
  - {action: click, target: File results}
  goals: [File cbc-0412.pdf as a blood panel., 'The bloodwork came back as cbc-0412.pdf, put it on record', Please upload cbc-0412.pdf as the blood panel and file
      it., 'Click Got it, open Lab inbox, set Blood panel to cbc-0412.pdf, click File results.']
  near_goals: [File cbc-0412.pdf as a referral letter., File liver.pdf as a blood panel.]
- name: xray
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Lab inbox}
  - {action: upload, target: X-ray image, value: left-hip.png}
  - {action: click, target: File results}
  goals: [Upload X-ray left-hip.png, Put the radiograph left-hip.png on record, 'Could you file left-hip.png as an X-ray image in the lab inbox?', 'After Got it,
      go to Lab inbox, choose left-hip.png for X-ray image and press File results.']
  near_goals: [Upload blood panel left-hip.png, Upload X-ray right-hip.png]
- name: referral
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Lab inbox}
  - {action: upload, target: Referral letter, value: cardiology.pdf}
  - {action: click, target: File results}
  goals: [File referral letter cardiology.pdf., 'Store cardiology.pdf, it''s the note referring a pet to a specialist', 'I''d like cardiology.pdf filed as a referral
      letter, please.', 'Click Got it, Lab inbox, pick cardiology.pdf under Referral letter, then File results.']
  near_goals: [File X-ray image cardiology.pdf., File referral letter cardiology.pdf and blood panel liver.pdf.]
- name: both
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Lab inbox}
  - {action: upload, target: Blood panel, value: liver.pdf}
  - {action: upload, target: X-ray image, value: chest.png}
  - {action: click, target: File results}
  goals: [File blood panel liver.pdf and X-ray chest.png., 'Bloods are in liver.pdf and the radiograph is chest.png, store both', Please file liver.pdf as the blood
      panel together with chest.png as the X-ray., 'Click Got it and Lab inbox, set Blood panel to liver.pdf and X-ray image to chest.png, and click File results.']
  near_goals: [File blood panel chest.png and X-ray liver.pdf., File referral letter liver.pdf and X-ray chest.png.]
- name: chart-biscuit
  steps:
  - {action: click, target: Got it}
  - {action: click, target: View chart, row: Biscuit}
  goals: [Open Biscuit's chart., Pull up the medical notes on Biscuit, 'May I see the chart for Biscuit, please?', Click Got it and then View chart for Biscuit.]
  near_goals: [Open Luna's chart., Check in Biscuit.]
- name: chart-clover
  steps:
  - {action: click, target: Got it}
  - {action: click, target: View chart, row: Clover}
  goals: ['View chart: Clover', Let me look at Clover's file, 'Would you show me the chart of the patient Clover?', Close the handover and press View chart on Clover's
      row.]
  near_goals: ['View chart: Mango', Discharge Clover]
- name: chart-bramble
  steps:
  - {action: click, target: Got it}
  - {action: scroll, target: Patient list, value: end}
  - {action: click, target: View chart, row: Bramble}
  goals: [Show Bramble's chart, Bring up Bramble's medical record, Please open the chart that we keep for Bramble., 'Click Got it, find Bramble, click View chart.']
  near_goals: [Show Marble's chart, Check in Bramble]
- name: swap
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Discharge, row: Mango}
  - {action: click, target: Check in, row: Juno}
  goals: [Discharge Mango and check in Juno., 'Mango is leaving and Juno has arrived, log both', 'Please discharge Mango, and then check Juno in.', 'Click Got it,
      Discharge for Mango, Check in for Juno.']
  near_goals: [Check in Mango and check in Juno., Discharge Mango and check in Luna.]
- name: two-in
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Check in, row: Biscuit}
  - {action: click, target: Check in, row: Clover}
  goals: [Check in Biscuit and Clover., 'Biscuit and Clover are both here, sign them in', 'Could you check in Biscuit and also Clover?', 'After Got it, click Check
      in on Biscuit and then on Clover.']
  near_goals: [Check in Biscuit and Otto., 'Check in Biscuit, Clover and Mango.']
- name: out-chart
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Discharge, row: Luna}
  - {action: click, target: View chart, row: Otto}
  goals: ['Discharge Luna, then open Otto''s chart.', Send Luna home and pull up the notes on Otto, 'Would you discharge Luna and afterwards show me the chart of
      Otto?', 'Click Got it, click Discharge for Luna, click View chart for Otto.']
  near_goals: ['Discharge Luna, then discharge Otto.', 'Discharge Juno, then open Otto''s chart.']
- name: register
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Register a pet}
  - {action: type, target: Pet name, value: Hazel}
  - {action: type, target: Owner, value: Ivo Lindqvist}
  - {action: select, target: Species, value: Rabbit}
  - {action: click, target: Add patient}
  goals: ['Register rabbit Hazel, owner Ivo Lindqvist.', 'Ivo Lindqvist has a new bunny called Hazel, put her on our books', 'Please add a patient named Hazel, a
      rabbit owned by Ivo Lindqvist.', 'Click Got it, Register a pet, type Hazel and Ivo Lindqvist, choose Rabbit and click Add patient.']
  near_goals: ['Register ferret Hazel, owner Ivo Lindqvist.', 'Register rabbit Hazel, owner Wren Castell.']
- name: texts
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Reminders}
  - {action: check, target: Appointment texts, value: 'on'}
  - {action: click, target: Apply}
  goals: [Enable appointment texts., Start reminding owners of visits by SMS, Please switch on the appointment text reminders., 'Click Got it, open Reminders, tick
      Appointment texts, Apply.']
  near_goals: [Disable booster emails., Enable appointment texts with 3 days' notice.]
- name: notice
  steps:
  - {action: click, target: Got it}
  - {action: click, target: Reminders}
  - {action: select, target: Notice period, value: 1 week}
  - {action: click, target: Apply}
  goals: [Set reminder notice to 1 week., Remind owners seven days ahead, 'Could the notice period for reminders be changed to 1 week?', 'Close the notice, go to
      Reminders, select 1 week and click Apply.']
  near_goals: [Set reminder notice to 3 days., Set reminder notice to 1 week and turn off booster emails.]
- name: vaccinated
  steps:
  - {action: click, target: Got it}
  - {action: check, target: Select Luna, value: 'on'}
  - {action: check, target: Select Mango, value: 'on'}
  - {action: click, target: Mark vaccinated}
  goals: [Mark Luna and Mango vaccinated., 'Luna and Mango have had their jabs, note that', Please record both Luna and Mango as vaccinated., 'Click Got it, tick
      Luna and Mango, click Mark vaccinated.']
  near_goals: [Mark Luna and Juno vaccinated., Send a recall for Luna and Mango.]
