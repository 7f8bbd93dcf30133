application: grant-review
demonstrations:
- name: short-warm
  steps:
  - {action: scroll, target: Submitted applications, value: down}
  - {action: click, target: Shortlist, row: Warm Rooms}
  goals: [Shortlist Warm Rooms., Put Warm Rooms through to the finalists, Please add the Warm Rooms application to the shortlist., Find Warm Rooms and click Shortlist.]
  near_goals: [Decline Warm Rooms., Shortlist Seed Bank.]
- name: decline-canal
  steps:
  - {action: scroll, target: Submitted applications, value: end}
  - {action: click, target: Decline, row: Canal Path}
  - {action: click, target: OK}
  goals: [Decline Canal Path, Turn down the Canal Path bid, 'We can''t fund Canal Path, so would you decline it?', 'Scroll to Canal Path, click Decline and then OK.']
  near_goals: [Shortlist Canal Path, Decline Orchard Revival]
- name: score-sensory
  steps:
  - {action: scroll, target: Submitted applications, value: end}
  - {action: click, target: Score, row: Sensory Garden}
  - {action: select, target: Rating, value: Strong}
  - {action: click, target: Submit score}
  goals: [Score Sensory Garden as Strong., Give the Sensory Garden bid a strong mark, 'I''d like to submit a rating of Strong for Sensory Garden, please.', 'Click
      Score on Sensory Garden, choose Strong, click Submit score.']
  near_goals: [Score Rooftop Garden as Strong., Score Sensory Garden as Fair.]
- name: short-solar
  steps:
  - {action: scroll, target: Submitted applications, value: down}
  - {action: scroll, target: Submitted applications, value: down}
  - {action: click, target: Shortlist, row: Solar Roof}
  goals: [shortlist solar roof, Solar Roof should be one of the finalists, 'Could you shortlist the application called Solar Roof?', Press Shortlist in the Solar
      Roof row.]
  near_goals: [shortlist rooftop garden, defer solar roof]
- name: defer-oral
  steps:
  - {action: scroll, target: Submitted applications, value: down}
  - {action: check, target: Select Oral Histories, value: 'on'}
  - {action: check, target: Select Seed Bank, value: 'on'}
  - {action: click, target: Defer}
  goals: [Defer Oral Histories and Seed Bank., Hold Oral Histories and Seed Bank over until next round, Please defer both the Oral Histories and Seed Bank applications.,
    'Tick Oral Histories and Seed Bank, then click Defer.']
  near_goals: [Defer Oral Histories and Bike Repair., Request a budget from Oral Histories and Seed Bank.]
- name: short-tool
  steps:
  - {action: click, target: Shortlist, row: Tool Library}
  goals: [Shortlist Tool Library., 'Tool Library makes the cut, add it to the finalists', Kindly put Tool Library on the shortlist., Click Shortlist beside Tool Library.]
  near_goals: [Shortlist Toy Library., Decline Tool Library.]
- name: decline-youth
  steps:
  - {action: click, target: Decline, row: Youth Choir}
  - {action: click, target: OK}
  goals: [Decline Youth Choir., Say no to the Youth Choir bid, Please decline the application from Youth Choir., Click Decline for Youth Choir and confirm with OK.]
  near_goals: [Decline Youth Theatre., Defer Youth Choir.]
- name: score-bee
  steps:
  - {action: click, target: Score, row: Bee Corridor}
  - {action: select, target: Rating, value: Fair}
  - {action: click, target: Submit score}
  goals: [Rate Bee Corridor Fair, Mark the Bee Corridor bid as fair, 'Would you give Bee Corridor a score of Fair?', 'Press Score for Bee Corridor, pick Fair and
      submit the score.']
  near_goals: [Rate Bee Corridor Weak, Rate River Cleanup Fair]
- name: seat-amara
  steps:
  - {action: click, target: Reviewers}
  - {action: drag, target: Amara Voss, to: Arts panel}
  goals: [Assign Amara Voss to the Arts panel., Amara Voss will be judging the arts bids, Please seat the reviewer Amara Voss on the Arts panel., Open Reviewers and
      drag Amara Voss to Arts panel.]
  near_goals: [Assign Amir Voss to the Arts panel., Assign Amara Voss to the Nature panel.]
- name: seat-piet
  steps:
  - {action: click, target: Reviewers}
  - {action: drag, target: Piet Hallam, to: Nature panel}
  goals: [Piet Hallam to Nature panel, Have Piet join the nature judges, 'Could you move Piet Hallam onto the Nature panel?', 'Click Reviewers, then drop Piet Hallam
      on Nature panel.']
  near_goals: [Piet Hallam to Arts panel, Lena Okoro to Nature panel]
- name: rubric
  steps:
  - {action: click, target: Documents}
  - {action: upload, target: Scoring rubric, value: criteria-v3.pdf}
  - {action: click, target: Upload}
  goals: [Upload criteria-v3.pdf as the scoring rubric., 'Our marking guide is now criteria-v3.pdf, put it up', Please provide criteria-v3.pdf as this round's scoring
      rubric., In Documents choose criteria-v3.pdf for Scoring rubric and click Upload.]
  near_goals: [Upload criteria-v3.pdf as the award letter template., Upload criteria-v2.pdf as the scoring rubric.]
- name: letter
  steps:
  - {action: click, target: Documents}
  - {action: upload, target: Award letter template, value: offer.docx}
  - {action: click, target: Upload}
  goals: ['Award letter template: offer.docx', Use offer.docx as the model for letters to winners, 'Would you upload offer.docx as the award letter template?', 'Open
      Documents, set Award letter template to offer.docx, press Upload.']
  near_goals: ['Scoring rubric: offer.docx', 'Award letter template: regret.docx']
- name: sum-river
  steps:
  - {action: click, target: Summary, row: River Cleanup}
  goals: [Show the River Cleanup summary., Give me the gist of the River Cleanup bid, Please open the summary of River Cleanup., Click Summary on River Cleanup.]
  near_goals: [Show the Bee Corridor summary., Shortlist River Cleanup.]
- name: sum-toy
  steps:
  - {action: click, target: Summary, row: Toy Library}
  goals: [Open Toy Library, Let me read about the Toy Library bid, 'May I see the summary for Toy Library?', Press Summary in the Toy Library row.]
  near_goals: [Open Tool Library, Decline Toy Library]
- name: sum-theatre
  steps:
  - {action: scroll, target: Submitted applications, value: end}
  - {action: click, target: Summary, row: Youth Theatre}
  goals: [Youth Theatre summary, Pull up the overview of Youth Theatre, 'Could you display the summary of the Youth Theatre application?', Find Youth Theatre and
      click Summary.]
  near_goals: [Youth Choir summary, Shortlist Youth Theatre]
- name: two-short
  steps:
  - {action: click, target: Shortlist, row: River Cleanup}
  - {action: click, target: Shortlist, row: Bee Corridor}
  goals: [Shortlist River Cleanup and Bee Corridor., River Cleanup and Bee Corridor both go through to the final, Please shortlist River Cleanup as well as Bee Corridor.,
    'Click Shortlist on River Cleanup, then on Bee Corridor.']
  near_goals: [Shortlist River Cleanup and Youth Choir., 'Shortlist River Cleanup, Bee Corridor and Toy Library.']
- name: short-decline
  steps:
  - {action: click, target: Shortlist, row: Youth Choir}
  - {action: click, target: Decline, row: Toy Library}
  - {action: click, target: OK}
  goals: ['Shortlist Youth Choir, decline Toy Library.', Make Youth Choir a finalist and turn Toy Library down, 'Would you shortlist Youth Choir and then decline
      Toy Library?', 'Click Shortlist for Youth Choir, Decline for Toy Library, and OK.']
  near_goals: ['Shortlist Youth Choir, decline Tool Library.', 'Decline Youth Choir, decline Toy Library.']
- name: short-seat
  steps:
  - {action: click, target: Shortlist, row: Mural Trail}
  - {action: click, target: Reviewers}
  - {action: drag, target: Lena Okoro, to: Arts panel}
  goals: [Shortlist Mural Trail and put Lena Okoro on the Arts panel., 'Mural Trail is a finalist, and Lena should join the arts judges', 'Please shortlist Mural
      Trail, then assign Lena Okoro to the Arts panel.', 'Click Shortlist on Mural Trail, open Reviewers, drag Lena Okoro to Arts panel.']
  near_goals: [Shortlist Mural Trail and put Lena Okoro on the Nature panel., Decline Mural Trail and put Lena Okoro on the Arts panel.]
- name: maximum
  steps:
  - {action: click, target: Round settings}
  - {action: type, target: Maximum award, value: '12500'}
  - {action: click, target: Save changes}
  goals: [Set maximum award to 12500., Cap each grant at 12500, Please raise this round's maximum award to 12500., 'Open Round settings, type 12500 in Maximum award,
      click Save changes.']
  near_goals: [Set maximum award to 15200., Set maximum award to 12500 and turn on blind review.]
- name: email
  steps:
  - {action: click, target: Round settings}
  - {action: type, target: Contact email, value: spring@fernhill.example}
  - {action: click, target: Save changes}
  goals: ['Contact email: spring@fernhill.example', Applicants should write to spring@fernhill.example from now on, 'Could you change the contact email to spring@fernhill.example?',
    In Round settings enter spring@fernhill.example as Contact email and save changes.]
  near_goals: ['Contact email: autumn@fernhill.example', 'Contact email: spring@fernhill.example, maximum award 8000']
- name: blind
  steps:
  - {action: click, target: Round settings}
  - {action: check, target: Blind review, value: 'on'}
  - {action: click, target: Save changes}
  goals: [Enable blind review., Hide who applied from the judges, 'I would like blind review switched on for this round, please.', 'Click Round settings, turn on
      Blind review, click Save changes.']
  near_goals: [Disable blind review., Enable blind review and set the maximum award to 9000.]
- name: budget
  steps:
  - {action: check, target: Select Youth Choir, value: 'on'}
  - {action: check, target: Select Tool Library, value: 'on'}
  - {action: click, target: Request budget}
  goals: [Request budgets from Youth Choir and Tool Library., Ask Youth Choir and Tool Library for their costings, Please send a budget request to both Youth Choir
      and Tool Library., Tick Youth Choir and Tool Library and press Request budget.]
  near_goals: [Request budgets from Youth Choir and Toy Library., Defer Youth Choir and Tool Library.]
