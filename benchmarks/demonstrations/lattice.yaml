# Model-labelled. README.md names the application.
application: lattice
demonstrations:
- name: '1'
  steps:
  - {action: click, target: 'MJ Marcus Johnson Apr 14 @ 2:00 PM • 4'}
  - {action: type, target: Add a talking point, value: Review the hiring budget}
  - {action: click, target: +, row: Discuss Q2 goal progress and any blockers}
  goals:
  - Add the talking point "Review the hiring budget" to my 1:1 with Marcus Johnson.
  - Put Review the hiring budget on the agenda for my catch-up with Marcus.
  - Finance wants numbers soon, so I need to raise "Review the hiring budget" as a topic when I meet Marcus.
  - 'Apr 14 1:1, new talking point: Review the hiring budget'
  near_goals:
  - Add the action item "Review the hiring budget" to my 1:1 with Marcus Johnson.
  - Put Review the hiring budget on the agenda for my catch-up with Jordan.
  - 'Apr 16 1:1, new talking point: Review the hiring budget'
- name: '2'
  steps:
  - {action: click, target: 'MJ Marcus Johnson Apr 14 @ 2:00 PM • 4'}
  - {action: type, target: Add action item, value: Review the hiring budget}
  - {action: click, target: +, row: Action Items}
  goals:
  - Add the action item "Review the hiring budget" to the 1:1 with Marcus Johnson.
  - Log Review the hiring budget as a follow-up to-do in my meeting with Marcus.
  - The agenda is full already. In Marcus's 1:1, record "Review the hiring budget" as an action item.
  - Could my Apr 14 one-on-one get the action item Review the hiring budget?
  near_goals:
  - Add the action item "Review the hiring budget" to the 1:1 with Marcus Johnson and mark it done.
  - The agenda is full already. In Marcus's 1:1, record "Review the hiring budget" in the notes.
  - Could my Apr 14 one-on-one get the talking point Review the hiring budget?
- name: '4'
  steps:
  - {action: click, target: 'ER Emily Rodriguez Apr 16 @ 11:00 AM • 3'}
  - {action: type, target: Add a talking point, value: Review the hiring budget}
  - {action: click, target: +, row: Review the new settings page designs}
  goals:
  - In the 1:1 with Emily Rodriguez, add the talking point "Review the hiring budget".
  - I want Review the hiring budget on the agenda when I next sit down with Emily.
  - Design may get a new headcount - add "Review the hiring budget" as a discussion topic for Emily's 1:1.
  - 'Talking point for the Apr 16 meeting: Review the hiring budget'
  near_goals:
  - In the 1:1 with Marcus Johnson, add the talking point "Review the hiring budget".
  - Design may get a new headcount - add "Review the hiring budget" as an action item for Emily's 1:1.
  - 'Meeting notes for the Apr 16 meeting: Review the hiring budget'
- name: '5'
  steps:
  - {action: click, target: 'MJ Marcus Johnson Apr 14 @ 2:00 PM • 4'}
  - {action: check, target: Draft Q2 roadmap summary for exec review, value: 'on'}
  goals:
  - Mark the action item "Draft Q2 roadmap summary for exec review" complete in my 1:1 with Marcus.
  - Cross off the roadmap write-up I owed from my meeting with Marcus.
  - The execs have the Q2 roadmap summary now. Tick that action item, leaving the skip-level open.
  - 'Marcus 1:1: the action item due April 18 is done'
  near_goals:
  - Delete the action item "Draft Q2 roadmap summary for exec review" in my 1:1 with Marcus.
  - Cross off the skip-level I owed from my meeting with Marcus.
  - 'Marcus 1:1: the action item due April 15 is done'
- name: '6'
  steps:
  - {action: click, target: 'MJ Marcus Johnson Apr 14 @ 2:00 PM • 4'}
  - {action: check, target: Discuss Q2 goal progress and any blockers, value: 'on'}
  goals:
  - Check off the talking point "Discuss Q2 goal progress and any blockers" in Marcus's 1:1.
  - Marcus and I have covered the Q2 blockers topic; note it as talked through.
  - We ran out of time for capacity planning, so in the Marcus meeting only mark Q2 goal progress as discussed.
  - Please tick the Q2 goal progress point on the Apr 14 agenda.
  near_goals:
  - Uncheck the talking point "Discuss Q2 goal progress and any blockers" in Marcus's 1:1.
  - Marcus and I have covered the promotion topic; note it as talked through.
  - Please tick the Q2 goal progress point and the Q2 roadmap action item on the Apr 14 agenda.
- name: '7'
  steps:
  - {action: click, target: Improve NPS score from 42 to 55}
  - {action: click, target: Progressing ▾}
  - {action: click, target: Behind}
  goals:
  - Set the goal "Improve NPS score from 42 to 55" to Behind.
  - Flag my NPS objective as lagging.
  - The v2.0 launch ate all our time, so show the NPS goal as behind.
  - 'NPS goal: Progressing -> Behind'
  near_goals:
  - Set the goal "Improve NPS score from 42 to 55" to On track.
  - Flag my platform launch objective as lagging.
  - The v2.0 launch ate all our time, so show the NPS goal as not started.
- name: '8'
  steps:
  - {action: click, target: Launch v2.0 of the platform}
  - {action: click, target: On track ▾}
  - {action: click, target: Behind}
  goals:
  - Change the status of "Launch v2.0 of the platform" to Behind.
  - Show that my v2.0 objective is running late.
  - QA slipped two weeks. Mark the platform launch goal Behind but keep its due date.
  - Would you move the v2.0 goal to behind?
  near_goals:
  - Change the status of "Improve NPS score from 42 to 55" to Behind.
  - Show that my v2.0 objective is finished.
  - Would you move the v2.0 goal to progressing?
- name: '9'
  steps:
  - {action: click, target: Launch v2.0 of the platform}
  - {action: click, target: On track ▾}
  - {action: click, target: Completed}
  goals:
  - Mark the goal "Launch v2.0 of the platform" as Completed.
  - We shipped! Close out the v2.0 objective as achieved.
  - Set the platform launch goal to Completed, without touching its key results.
  - 'v2.0 goal status: completed'
  near_goals:
  - Mark the task to update progress on "Launch v2.0 of the platform" as completed.
  - We shipped! Get rid of the v2.0 objective.
  - 'NPS goal status: completed'
- name: '10'
  steps:
  - {action: click, target: Launch v2.0 of the platform}
  - {action: click, target: Update, row: Complete UI redesign for all 5 core pages}
  - {action: type, target: Complete UI redesign for all 5 core pages, value: '4'}
  - {action: click, target: Save}
  goals:
  - Update the key result "Complete UI redesign for all 5 core pages" to 4.
  - Log that 4 pages are now redesigned on my v2.0 objective.
  - Emily finished another screen, so the UI redesign key result should read 4.
  - 'Launch v2.0 goal, UI redesign: current value 4'
  near_goals:
  - Update the key result "Complete UI redesign for all 5 core pages" to 5.
  - Emily finished another screen, so the UI redesign key result should read 4 and the goal be Completed.
  - 'Launch v2.0 goal, UI redesign: target value 4'
- name: '11'
  steps:
  - {action: click, target: Feedback}
  - {action: click, target: + Give Feedback}
  - {action: type, target: Search for a person..., value: Emily}
  - {action: click, target: Emily Rodriguez}
  - {action: type, target: Write your feedback..., value: Great work on the settings redesign}
  - {action: click, target: Submit Feedback}
  goals:
  - 'Give Emily Rodriguez private feedback: "Great work on the settings redesign".'
  - Tell Emily Great work on the settings redesign, as feedback for her eyes only.
  - 'She dislikes the spotlight, so keep it private: send Emily the feedback "Great work on the settings redesign".'
  - Private feedback to Emily - Great work on the settings redesign
  near_goals:
  - 'Give Emily Rodriguez public feedback: "Great work on the settings redesign".'
  - Tell Emily Great work on the settings redesign, as feedback for her manager's eyes only.
  - Private feedback to Priya - Great work on the settings redesign
- name: '12'
  steps:
  - {action: click, target: Feedback}
  - {action: click, target: + Give Feedback}
  - {action: type, target: Search for a person..., value: Emily}
  - {action: click, target: Emily Rodriguez}
  - {action: type, target: Write your feedback..., value: Great work on the settings redesign}
  - {action: check, target: 👤 Manager only, value: 'on'}
  - {action: click, target: Submit Feedback}
  goals:
  - Give feedback on Emily Rodriguez, "Great work on the settings redesign", with Manager only visibility.
  - Write Great work on the settings redesign about Emily so that just her boss sees it.
  - Promotions are being decided. Submit manager-only feedback for Emily saying "Great work on the settings redesign".
  - 'Emily, manager-only feedback: Great work on the settings redesign'
  near_goals:
  - Give feedback on Emily Rodriguez, "Great work on the settings redesign", with Private visibility.
  - Write Great work on the settings redesign about Emily so that everyone sees it.
  - 'Emily, manager-only feedback tagged Design Thinking: Great work on the settings redesign'
- name: '13'
  steps:
  - {action: click, target: Feedback}
  - {action: click, target: + Give Feedback}
  - {action: type, target: Search for a person..., value: Emily}
  - {action: click, target: Emily Rodriguez}
  - {action: click, target: Praise}
  - {action: type, target: Write a praise message..., value: Great work on the settings redesign}
  - {action: select, target: Company value (optional), value: Innovation}
  - {action: click, target: Give Praise}
  goals:
  - 'Give praise to Emily Rodriguez: "Great work on the settings redesign", company value Innovation.'
  - Send Emily a shout-out for innovation that says Great work on the settings redesign.
  - Customers love the new screens - praise Emily with "Great work on the settings redesign" under Innovation.
  - 'Kudos for Emily, value Innovation: Great work on the settings redesign'
  near_goals:
  - 'Give praise to Emily Rodriguez: "Great work on the settings redesign", company value Teamwork.'
  - Send Emily private feedback that says Great work on the settings redesign.
  - Customers love the new screens - praise James with "Great work on the settings redesign" under Innovation.
- name: '14'
  steps:
  - {action: click, target: Feedback}
  - {action: click, target: Request Feedback}
  - {action: type, target: Search for a person..., value: Priya}
  - {action: click, target: Priya Patel}
  - {action: type, target: 'What specific feedback are you looking for? (optional)', value: 'How was my launch briefing?'}
  - {action: click, target: Send Request}
  goals:
  - Request feedback from Priya Patel with the prompt "How was my launch briefing?"
  - 'Get Priya''s opinion of my work by asking her: How was my launch briefing?'
  - My self-review is due soon. Send Priya a feedback request asking "How was my launch briefing?"
  - 'Feedback request to Priya: How was my launch briefing?'
  near_goals:
  - Request feedback from Priya Patel and Lisa Wang with the prompt "How was my launch briefing?"
  - My self-review is due soon. Send Priya a feedback request with no prompt.
  - 'Give feedback to Priya: How was my launch briefing?'
- name: '15'
  steps:
  - {action: click, target: Feedback}
  - {action: click, target: Request Feedback}
  - {action: type, target: Search for a person..., value: Priya}
  - {action: click, target: Priya Patel}
  - {action: click, target: Send Request}
  goals:
  - Request feedback from Priya Patel.
  - Ask Priya to tell me how I'm doing, no particular question.
  - We worked together all quarter, so send Priya a feedback request and leave the prompt blank.
  - Please ask Priya for feedback.
  near_goals:
  - Request feedback from Jordan Lee.
  - We worked together all quarter, so send Priya a feedback request with the prompt "What could I improve?"
  - Please give Priya feedback.
- name: '16'
  steps:
  - {action: click, target: Goals}
  - {action: click, target: + Create goal}
  - {action: type, target: 'What do you want to achieve?', value: Mentor two junior PMs}
  - {action: type, target: Due date, value: '2025-09-30'}
  - {action: click, target: Create Goal}
  goals:
  - Create a goal "Mentor two junior PMs" due September 30, 2025.
  - Set myself a new objective, Mentor two junior PMs, with a deadline of 30 Sep 2025.
  - 'Marcus suggested this in our 1:1: add the goal "Mentor two junior PMs", due 2025-09-30.'
  - New personal goal Mentor two junior PMs, Not started, due 9/30/2025
  near_goals:
  - Create a goal "Mentor two junior PMs" due October 30, 2025.
  - 'Marcus suggested this in our 1:1: add the team goal "Mentor two junior PMs", due 2025-09-30.'
  - New personal goal Mentor two junior PMs, On track, due 9/30/2025
- name: '17'
  steps:
  - {action: click, target: Goals}
  - {action: click, target: + Create goal}
  - {action: type, target: 'What do you want to achieve?', value: Mentor two junior PMs}
  - {action: select, target: Category, value: Team Goal}
  - {action: select, target: Status, value: On track}
  - {action: click, target: Create Goal}
  goals:
  - Create a Team Goal "Mentor two junior PMs" with status On track.
  - Give our team a new objective, Mentor two junior PMs; it's going to plan so far.
  - We have no deadline yet, but add "Mentor two junior PMs" as an on-track team goal.
  - 'Team goal, on track: Mentor two junior PMs'
  near_goals:
  - Create a Company Goal "Mentor two junior PMs" with status On track.
  - Give our team a new objective, Mentor two junior PMs; it's already running late.
  - 'Team goal, on track, due June 30, 2025: Mentor two junior PMs'
- name: '18'
  steps:
  - {action: click, target: Grow}
  - {action: click, target: + New}
  - {action: type, target: Name this growth area..., value: Mentor two junior PMs}
  - {action: click, target: Active}
  - {action: click, target: Create Growth Area}
  goals:
  - Create an active growth area named "Mentor two junior PMs".
  - Add Mentor two junior PMs to my development plan as a new area I'm actively working on.
  - I'd like to manage people one day. In Grow, start a new growth area "Mentor two junior PMs", status Active.
  - 'New active growth area: Mentor two junior PMs'
  near_goals:
  - Create a draft growth area named "Mentor two junior PMs".
  - I'd like to manage people one day. In Grow, rename the onboarding growth area "Mentor two junior PMs", status Active.
  - 'New active goal: Mentor two junior PMs'
- name: '20'
  steps:
  - {action: click, target: Grow}
  - {action: click, target: ✎}
  - {action: type, target: CAREER VISION, value: Mentor two junior PMs}
  - {action: click, target: Save}
  goals:
  - Change my career vision to "Mentor two junior PMs".
  - Rewrite the long-term aspiration in my development plan to read Mentor two junior PMs.
  - Product marketing is no longer my dream; make the career vision "Mentor two junior PMs" and leave my growth areas be.
  - 'Grow > career vision: Mentor two junior PMs'
  near_goals:
  - Change my goal's title to "Mentor two junior PMs".
  - Product marketing is no longer my dream; make the career vision "Mentor three junior PMs" and leave my growth areas be.
  - 'Grow > new growth area: Mentor two junior PMs'
- name: '21'
  steps:
  - {action: click, target: Updates}
  - {action: click, target: + Write an update}
  - {action: type, target: Share your wins and completed work..., value: Shipped the billing page}
  - {action: type, target: 'Any blockers, concerns, or areas where you need help...', value: Vendor contract review}
  - {action: click, target: 😐 Okay}
  - {action: click, target: Submit Update}
  goals:
  - Write an update with accomplishment "Shipped the billing page", challenge "Vendor contract review" and mood Okay.
  - 'Post my weekly check-in: the win is Shipped the billing page, I''m stuck on Vendor contract review, and I feel so-so.'
  - 'Marcus reads these on Fridays. Submit an update: did "Shipped the billing page", blocker "Vendor contract review", feeling okay.'
  - 'Weekly update, mood okay. Done: Shipped the billing page. Challenges: Vendor contract review.'
  near_goals:
  - Write an update with accomplishment "Vendor contract review", challenge "Shipped the billing page" and mood Okay.
  - 'Post my weekly check-in: the win is Shipped the billing page, next up is Vendor contract review, and I feel so-so.'
  - 'Weekly update, mood great. Done: Shipped the billing page. Challenges: Vendor contract review.'
- name: '22'
  steps:
  - {action: click, target: Updates}
  - {action: click, target: + Write an update}
  - {action: type, target: Share your wins and completed work..., value: Shipped the billing page}
  - {action: type, target: Your focus areas for the coming week..., value: Vendor contract review}
  - {action: click, target: 😐 Okay}
  - {action: click, target: Submit Update}
  goals:
  - 'Write an update: accomplished "Shipped the billing page", next week''s priority "Vendor contract review", feeling Okay.'
  - File my status report with Shipped the billing page as the win and Vendor contract review as what's next; I'm feeling so-so.
  - Nothing blocks me this time. Post an update with win "Shipped the billing page", priority "Vendor contract review" and an okay mood.
  - 'New update - done: Shipped the billing page; priorities: Vendor contract review; mood: okay'
  near_goals:
  - 'Write an update: accomplished "Shipped the billing page", challenge "Vendor contract review", feeling Okay.'
  - File my status report with Shipped the billing page as the win and Vendor contract review as what's next; I'm feeling bad.
  - 'New update - done: Shipped the billing page; priorities: Vendor contract review; challenges: Slow CI; mood: okay'
- name: '23'
  steps:
  - {action: click, target: Grow}
  - {action: click, target: Improve my onboarding training skills}
  - {action: check, target: Create an onboarding checklist template for new PMs, value: 'on'}
  goals:
  - In my onboarding training growth area, complete the action "Create an onboarding checklist template for new PMs".
  - Cross the PM checklist template off my development plan as done.
  - Jordan is already using the checklist template, so tick that action in Grow.
  - 'Onboarding growth area: checklist action done'
  near_goals:
  - In my onboarding training growth area, remove the action "Create an onboarding checklist template for new PMs".
  - Jordan is already using the checklist template, so untick that action in Grow.
  - 'Onboarding growth area: shadowing action done'
- name: '24'
  steps:
  - {action: click, target: Grow}
  - {action: click, target: Improve my onboarding training skills}
  - {action: check, target: Shadow 2 onboarding sessions led by senior trainers, value: 'off'}
  goals:
  - Uncheck "Shadow 2 onboarding sessions led by senior trainers" in my onboarding growth area.
  - Reopen the shadowing step in my development plan.
  - I only sat in on one session. Mark the shadowing action in Grow as not done, but keep it listed.
  - Please set the Shadow 2 onboarding sessions action back to incomplete.
  near_goals:
  - Check "Shadow 2 onboarding sessions led by senior trainers" in my onboarding growth area.
  - Reopen the checklist template step in my development plan.
  - Please delete the Shadow 2 onboarding sessions action.
- name: '25'
  steps:
  - {action: click, target: Grow}
  - {action: click, target: Improve my onboarding training skills}
  - {action: click, target: Delete}
  goals:
  - Delete the growth area "Improve my onboarding training skills".
  - Drop onboarding training from my development plan altogether.
  - HR runs inductions now, so get rid of my onboarding training growth area.
  - In Grow, remove the onboarding skills area.
  near_goals:
  - Delete the growth area "Learn data visualization techniques".
  - HR runs inductions now, so move my onboarding training growth area to drafts.
  - In Grow, remove the onboarding skills area and the talent experts one.
- name: '26'
  steps:
  - {action: click, target: Mark complete, row: 'Prepare talking points for 1:1 with Marcus'}
  goals:
  - Mark the task "Prepare talking points for 1:1 with Marcus" complete.
  - Cross off my to-do about prepping for Marcus.
  - The self-review can wait, but the talking points task is finished - tick it.
  - Complete the task due April 14.
  near_goals:
  - Mark the task "Review Emily's feedback request" complete.
  - Get rid of my to-do about prepping for Marcus.
  - Complete the task due April 15.
- name: '27'
  steps:
  - {action: click, target: Mark complete, row: Review Emily's feedback request}
  goals:
  - Mark the task "Review Emily's feedback request" as complete.
  - Tick off the to-do about Emily.
  - I read Emily's request on the train, so check that task off.
  - 'Task due April 13: done'
  near_goals:
  - Mark the task "Review Emily's feedback request" as incomplete.
  - Tick off the to-do about the engagement survey.
  - 'Tasks due April 13 and April 14: done'
- name: '28'
  steps:
  - {action: click, target: Mark complete, row: Review Emily's feedback request}
  - {action: click, target: 'MJ Marcus Johnson Apr 14 @ 2:00 PM • 4'}
  - {action: check, target: Schedule skip-level with Michael, value: 'on'}
  goals:
  - Complete the task "Review Emily's feedback request" and check off the action item "Schedule skip-level with Michael" in Marcus's 1:1.
  - 'Cross off two things: my to-do about Emily and the skip-level follow-up from my Marcus meeting.'
  - Productive morning! Tick Emily's feedback task, then the skip-level action item.
  - 'Done: the April 13 task and the Michael skip-level action item'
  near_goals:
  - Complete the task "Review Emily's feedback request" and check off the action item "Draft Q2 roadmap summary" in Marcus's 1:1.
  - Productive morning! Tick Emily's feedback task.
  - 'Done: the April 20 task and the Michael skip-level action item'
- name: '29'
  steps:
  - {action: click, target: Mark complete, row: 'Prepare talking points for 1:1 with Marcus'}
  - {action: click, target: Launch v2.0 of the platform}
  - {action: click, target: On track ▾}
  - {action: click, target: Progressing}
  goals:
  - Mark the talking points task complete and set "Launch v2.0 of the platform" to Progressing.
  - Cross off my prep to-do for Marcus, and downgrade the v2.0 objective to progressing.
  - I'm ready for Monday. Tick the task to prepare for Marcus's 1:1 and show the launch goal as Progressing.
  - v2.0 goal to Progressing; April 14 task done
  near_goals:
  - Mark the talking points task complete and set "Launch v2.0 of the platform" to Behind.
  - Cross off my to-do about Emily, and downgrade the v2.0 objective to progressing.
  - v2.0 goal to Progressing
- name: '30'
  steps:
  - {action: click, target: 'MJ Marcus Johnson Apr 14 @ 2:00 PM • 4'}
  - {action: check, target: Schedule skip-level with Michael, value: 'on'}
  - {action: type, target: Add action item, value: Send recap to Michael}
  - {action: click, target: +, row: Action Items}
  goals:
  - In Marcus's 1:1, complete "Schedule skip-level with Michael" and add the action item "Send recap to Michael".
  - On my meeting with Marcus, cross off the skip-level and log a new follow-up, Send recap to Michael.
  - 'Michael accepted the invite. Tick the skip-level action item and add another one: "Send recap to Michael".'
  - 'Apr 14 1:1 action items: skip-level done, add Send recap to Michael'
  near_goals:
  - In Marcus's 1:1, complete "Schedule skip-level with Michael" and add the talking point "Send recap to Michael".
  - On my meeting with Marcus, log a new follow-up, Send recap to Michael.
  - 'Apr 14 1:1 action items: roadmap summary done, add Send recap to Michael'
- name: '31'
  steps:
  - {action: click, target: Launch v2.0 of the platform}
  - {action: click, target: Update, row: Complete UI redesign for all 5 core pages}
  - {action: type, target: Complete UI redesign for all 5 core pages, value: '5'}
  - {action: click, target: Save}
  - {action: click, target: On track ▾}
  - {action: click, target: Completed}
  goals:
  - Update the UI redesign key result to 5 and set "Launch v2.0 of the platform" to Completed.
  - Log all 5 pages as redesigned, then close out the v2.0 objective as achieved.
  - We went live today - put the v2.0 goal's redesigned pages at 5 and mark the goal completed.
  - 'v2.0 goal: UI redesign 5, status Completed'
  near_goals:
  - Update the UI redesign key result to 4 and set "Launch v2.0 of the platform" to Completed.
  - We went live today - put the v2.0 goal's redesigned pages at 5 and keep the goal on track.
  - 'v2.0 goal: UI redesign 5, test coverage 95, status Completed'
- name: '32'
  steps:
  - {action: click, target: Launch v2.0 of the platform}
  - {action: click, target: Update, row: Achieve 95% test coverage}
  - {action: type, target: Achieve 95% test coverage, value: '91'}
  - {action: click, target: Save}
  goals:
  - Update the key result "Achieve 95% test coverage" to 91.
  - Record that our tests now cover 91 percent, on the v2.0 objective.
  - 'Page load hasn''t moved, but coverage has: set it to 91 on the launch goal.'
  - Test coverage KR, current value 91 please
  near_goals:
  - Update the key result "Reduce page load time" to 91.
  - Record that our tests now cover 93 percent, on the v2.0 objective.
  - Test coverage KR, target value 91 please
