# Model-labelled. README.md names the application.
application: google_calendar
demonstrations:
- name: '1'
  steps:
  - {action: click, target: '12:00 Lunch with Sarah'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the event Lunch with Sarah.
  - Sarah can't make it, take our noon meal off the calendar
  - remove the 12:00 event on January 1
  - Delete "Lunch with Sarah" from my calendar.
  - Sarah can't make it, so cancel our lunch.
  - Remove the 12:00 lunch at Downtown Cafe.
  near_goals:
  - Delete the event Family Dinner.
  - Move lunch with Sarah to tomorrow
  - Delete "Family Dinner" from my calendar.
  - Sarah can't make it, so reschedule our lunch.
  - Add a 12:00 lunch at Downtown Cafe.
- name: '2'
  steps:
  - {action: click, target: Hide calendar, row: Work}
  goals:
  - Hide the Work calendar.
  - Stop showing my work events
  - I'm on holiday, so turn off Work in my calendars list.
  - Please hide the calendar named Work.
  - I'm on vacation, so stop showing my Work calendar.
  - Turn off the display of work events.
  near_goals:
  - Delete the Work calendar.
  - Stop showing my personal events
  - Please delete the calendar named Work.
  - I'm on vacation, so stop showing my Family calendar.
  - Turn on the display of work events.
- name: '3'
  steps:
  - {action: hover, target: '✓ #3'}
  - {action: click, target: Delete calendar}
  - {action: click, target: Delete}
  goals:
  - Delete the Family calendar.
  - Get rid of the whole family calendar for good
  - Hover over Family, click Delete calendar and confirm.
  - Delete the calendar called "Family".
  - Get rid of my family calendar for good.
  - We use another app now, so remove the Family calendar.
  near_goals:
  - Hide the Family calendar.
  - Delete the Family Dinner event
  - Hide the calendar called "Family".
  - Get rid of my work calendar for good.
  - We use another app now, so remove the Family Dinner event.
- name: '4'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Week starts on, value: Monday}
  goals:
  - Set the week to start on Monday.
  - I want Monday as the first column, not Sunday
  - 'first day of week: Monday'
  near_goals:
  - Set the week to start on Sunday.
  - Jump to next Monday
- name: '5'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Default event duration, value: 30 minutes}
  goals:
  - Set the default event duration to 30 minutes.
  - New events should last half an hour unless I say otherwise
  - In settings, shorten the standard length to 30 min.
  - In Settings, choose 30 minutes as the Default event duration.
  - New events should last half an hour by default.
  - Make my standard meeting length 30 minutes.
  near_goals:
  - Set the default event duration to 90 minutes.
  - Remind me 30 minutes before events by default
  - In Settings, choose 90 minutes as the Default event duration.
  - New events should remind me half an hour ahead by default.
  - Make my standard meeting length 30 minutes and start the week on Monday.
- name: '6'
  steps:
  - {action: click, target: text secondary hover gray rounded lucide plus}
  - {action: type, target: New calendar name, value: Side Projects}
  - {action: press, target: New calendar name, value: Enter}
  goals:
  - Create a calendar named "Side Projects".
  - I need a separate calendar, Side Projects
  - add Side Projects to My calendars
  - Add a new calendar, Side Projects, to My calendars.
  - I need a separate calendar called 'Side Projects' for my hobbies.
  - Set up a "Side Projects" calendar.
  near_goals:
  - Create an event named "Side Projects".
  - Rename the Work calendar to Side Projects
  - Add a new calendar, Home Projects, to My calendars.
  - I need a separate event called 'Side Projects' for my hobbies.
  - Remove the "Side Projects" calendar.
- name: '7'
  steps:
  - {action: click, target: Create}
  - {action: type, target: Add title, value: Dentist}
  - {action: type, target: '- #1', value: '2027-01-12T09:00'}
  - {action: type, target: '- #2', value: '2027-01-12T09:45'}
  - {action: click, target: Save}
  goals:
  - Create an event "Dentist" on January 12, 2027 from 9:00 to 9:45.
  - Book 45 minutes for Dentist at 9am on Jan 12
  - Dentist, 12 January, 09:00-09:45. Put it in.
  - Create an event titled Dentist that starts at 09:00 and ends at 09:45 on 2027-01-12.
  - Block 9:00 to 9:45 on January 12, 2027 for 'Dentist'.
  - I have a checkup on 12 January 2027, 9:00-9:45 AM; put it in my calendar as "Dentist".
  near_goals:
  - Create an event "Dentist" on January 21, 2027 from 9:00 to 9:45.
  - Book 45 minutes for Dentist at 9am on Jan 12 at Maple Clinic
  - Create an event titled Dentist that starts at 09:00 and ends at 10:45 on 2027-01-12.
  - Block 9:00 to 9:45 on January 21, 2027 for 'Dentist'.
  - I have a checkup on 12 January 2027, 9:00-9:45 AM; put it in my calendar as "Doctor".
- name: '8'
  steps:
  - {action: click, target: Create}
  - {action: type, target: Add title, value: Sprint planning}
  - {action: type, target: '- #1', value: '2027-01-04T10:00'}
  - {action: type, target: '- #2', value: '2027-01-04T11:00'}
  - {action: select, target: All day, row: '-', value: Weekly}
  - {action: select, target: 'All day #2', value: Work}
  - {action: click, target: Save}
  goals:
  - Add a weekly "Sprint planning" event to the Work calendar, starting January 4, 10:00 to 11:00.
  - Every Monday from Jan 4 I have Sprint planning, 10 to 11am; put it under Work
  - 'Work: Sprint planning, Jan 4 at 10am for an hour, repeat each week.'
  - In the Work calendar, create "Sprint planning" on 2027-01-04 from 10:00 to 11:00, repeating Weekly.
  - Schedule Sprint planning every week from January 4, 2027, 10:00-11:00, on my work calendar.
  - Starting January 4, book 10:00 to 11:00 each week under Work for 'Sprint planning'.
  near_goals:
  - Add a monthly "Sprint planning" event to the Work calendar, starting January 4, 10:00 to 11:00.
  - Every Monday from Jan 4 I have Sprint planning, 10 to 11am; put it under Personal
  - In the Work calendar, create "Sprint planning" on 2027-01-04 from 10:00 to 11:00, repeating Monthly.
  - Schedule Sprint planning every week from January 4, 2027, 10:00-11:00, on my personal calendar.
  - Starting January 4, book 11:00 to 12:00 each week under Work for 'Sprint planning'.
- name: '9'
  steps:
  - {action: click, target: Create}
  - {action: type, target: Add title, value: Spring cleaning}
  - {action: check, target: All day, value: 'on'}
  - {action: select, target: 'All day #2', value: Family}
  - {action: click, target: Save}
  goals:
  - Create an all-day event "Spring cleaning" today in the Family calendar.
  - Block the whole of today for Spring cleaning on the family calendar
  - 'Family, today, all day: Spring cleaning'
  - In the Family calendar, create an event titled 'Spring cleaning' and mark it All day.
  - Block the whole of today for Spring cleaning on the family calendar.
  - Add "Spring cleaning" as a full-day Family event for today.
  near_goals:
  - Create an all-day event "Spring cleaning" today in the Holidays calendar.
  - Block one hour today for Spring cleaning on the family calendar
  - In the Work calendar, create an event titled 'Spring cleaning' and mark it All day.
  - Block one hour of today for Spring cleaning on the family calendar.
  - Add "Spring cleaning" as a full-day Family event for today, repeating yearly.
- name: '10'
  steps:
  - {action: click, target: '12:00 Lunch with Sarah'}
  - {action: click, target: Edit}
  - {action: type, target: Add location, value: Harbor Grill}
  - {action: click, target: Save}
  goals:
  - Change the location of Lunch with Sarah to "Harbor Grill".
  - Sarah and I are eating at Harbor Grill instead, update the event
  - lunch venue -> Harbor Grill
  - Edit Lunch with Sarah and set its location to Harbor Grill.
  - Sarah and I are having lunch at 'Harbor Grill' instead; update the event.
  - Make "Harbor Grill" the venue of the 12:00 lunch.
  near_goals:
  - Change the location of Family Dinner to "Harbor Grill".
  - Rename the lunch with Sarah to Harbor Grill
  - Edit Lunch with Sarah and set its description to Harbor Grill.
  - Sarah and I are having lunch at 'Harbor Cafe' instead; update the event.
  - Make "Harbor Grill" the venue of the 19:00 dinner.
- name: '11'
  steps:
  - {action: click, target: '14:00 Project Review'}
  - {action: click, target: Edit}
  - {action: type, target: Add title, value: Q1 Roadmap Review}
  - {action: click, target: Save}
  goals:
  - Rename Project Review to "Q1 Roadmap Review".
  - The 2pm meeting on January 2 should be called Q1 Roadmap Review
  - 'Edit Project Review''s title: Q1 Roadmap Review'
  - Edit the title of Project Review to be Q1 Roadmap Review.
  - The 14:00 review should be called 'Q1 Roadmap Review' from now on.
  - Use "Q1 Roadmap Review" as the new name of the Project Review meeting.
  near_goals:
  - Create an event "Q1 Roadmap Review".
  - Rename Team Standup to Q1 Roadmap Review
  - Edit the description of Project Review to be Q1 Roadmap Review.
  - The 14:00 review should be called 'Q2 Roadmap Review' from now on.
  - Use "Q1 Roadmap Review" as the new name of the Team Standup meeting.
- name: '12'
  steps:
  - {action: click, target: '10:00 Team Standup'}
  - {action: click, target: Edit}
  - {action: select, target: All day, row: '-', value: Daily}
  - {action: click, target: Save}
  goals:
  - Make Team Standup repeat daily.
  - The 10am standup should happen every day
  - Open Team Standup, click Edit, choose Daily and save.
  - Edit Team Standup and set its recurrence to Daily.
  - The 10:00 standup should happen every day.
  - Start repeating the team standup each day.
  near_goals:
  - Make Team Standup repeat weekly.
  - Stop the standup from repeating
  - Edit Team Standup and set its recurrence to Weekly.
  - The 14:00 review should happen every day.
  - Stop repeating the team standup each day.
- name: '13'
  steps:
  - {action: click, target: '19:00 Family Dinner'}
  - {action: click, target: Edit}
  - {action: type, target: Add description, value: Bring dessert}
  - {action: click, target: Save}
  goals:
  - Set the description of Family Dinner to "Bring dessert".
  - Replace the notes on tonight's dinner with Bring dessert
  - Family Dinner details should just say 'Bring dessert'.
  - Add the description 'Bring dessert' to the event Family Dinner.
  - So I don't forget, write "Bring dessert" in the details of the 19:00 dinner.
  - 'The notes for Family Dinner should say: Bring dessert.'
  near_goals:
  - Set the location of Family Dinner to "Bring dessert".
  - Replace the notes on today's lunch with Bring dessert
  - Add the location 'Bring dessert' to the event Family Dinner.
  - So I don't forget, write "Bring wine" in the details of the 19:00 dinner.
  - 'The notes for Lunch with Sarah should say: Bring dessert.'
- name: '14'
  steps:
  - {action: click, target: '12:00 Lunch with Sarah'}
  - {action: click, target: Edit}
  - {action: select, target: 'All day #2', value: Work}
  - {action: click, target: Save}
  goals:
  - Move Lunch with Sarah to the Work calendar.
  - The noon meal with Sarah is business, file it under Work
  - 'Lunch with Sarah: calendar Work'
  - Edit Lunch with Sarah so that its calendar is Work.
  - My lunch with Sarah is a business meal, so transfer it to the Work calendar.
  - File the 12:00 lunch under Work.
  near_goals:
  - Move Lunch with Sarah to the Family calendar.
  - Copy the lunch with Sarah to Work, keeping the original
  - Edit Lunch with Sarah so that its calendar is Family.
  - My lunch with Sarah is a business meal, so copy it to the Work calendar.
  - File the 19:00 dinner under Work.
- name: '15'
  steps:
  - {action: click, target: Quick add event}
  - {action: type, target: Quick Add Event, value: Coffee with Dana tomorrow at 3pm}
  - {action: click, target: Add Event}
  goals:
  - Quick add "Coffee with Dana tomorrow at 3pm".
  - Put Coffee with Dana tomorrow at 3pm on my calendar
  - schedule Coffee with Dana tomorrow at 3pm
  - Use Quick Add Event with the text 'Coffee with Dana tomorrow at 3pm'.
  - Put Coffee with Dana tomorrow at 3pm on my calendar.
  - Create an event from the phrase "Coffee with Dana tomorrow at 3pm".
  near_goals:
  - Quick add "Coffee with Dana tomorrow at 4pm".
  - Cancel Coffee with Dana tomorrow at 3pm
  - Use Quick Add Event with the text 'Coffee with Dana tomorrow at 4pm'.
  - Take Coffee with Dana tomorrow at 3pm off my calendar.
  - Create an event from the phrase "Lunch with Dana tomorrow at 3pm".
- name: '17'
  steps:
  - {action: click, target: '10:00 Team Standup'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  - {action: click, target: Settings}
  - {action: select, target: Default event duration, value: 90 minutes}
  goals:
  - Delete Team Standup and set the default event duration to 90 minutes.
  - Drop the standup, and have new events last an hour and a half by default
  - Default length 90 min; also remove the 10:00 event on Jan 1.
  - Choose 90 minutes as the Default event duration, and delete the event Team Standup.
  - Cancel the 10:00 standup and make new events last an hour and a half by default.
  - Remove the team standup, then change my standard meeting length to 90 minutes.
  near_goals:
  - Delete Team Standup and set the default event duration to 30 minutes.
  - Make the standup last 90 minutes
  - Choose 60 minutes as the Default event duration, and delete the event Team Standup.
  - Cancel the 14:00 review and make new events last an hour and a half by default.
  - Rename the team standup, then change my standard meeting length to 90 minutes.
- name: '18'
  steps:
  - {action: click, target: Hide calendar, row: Family}
  - {action: click, target: Hide calendar, row: Holidays}
  goals:
  - Hide the Family and Holidays calendars.
  - Of my four calendars show only Personal and Work
  - turn off Holidays and Family in the sidebar
  - Hide both the Holidays calendar and the Family calendar.
  - Stop showing family events and holidays.
  - My view is cluttered, so untick the calendars Family and Holidays.
  near_goals:
  - Hide the Family and Work calendars.
  - Delete both the Holidays and Family calendars
  - Delete both the Holidays calendar and the Family calendar.
  - Start showing family events and holidays.
  - My view is cluttered, so untick the calendars Work and Holidays.
- name: '19'
  kind: compares
  steps:
  - {action: click, target: '19:00 Family Dinner'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the latest event on January 1.
  - Cancel the last thing on today's schedule
  - 'I need my evening free: remove today''s only event after 5pm.'
  near_goals:
  - Delete the earliest event on January 1.
  - Clear everything from today's schedule
- name: '20'
  kind: compares
  steps:
  - {action: click, target: '10:00 Team Standup'}
  - {action: click, target: Edit}
  - {action: type, target: Add location, value: Room 4B}
  - {action: click, target: Save}
  goals:
  - Set the location of the earliest event on January 1 to "Room 4B".
  - My first appointment today has moved to Room 4B
  - Today's only event before noon takes place in Room 4B, update it.
  near_goals:
  - Set the location of the latest event on January 1 to "Room 4B".
  - My first appointment tomorrow has moved to Room 4B
- name: '21'
  kind: visit
  steps:
  - {action: click, target: Month}
  - {action: click, target: Week}
  goals:
  - Switch to Week view.
  - Show me seven days at a time
  - weekly layout please
  - Change the view from Month to Week.
  - Show my calendar one week at a time.
  - I'd like to see this week in the weekly layout.
  near_goals:
  - Switch to Schedule view.
  - Show me just one day at a time
  - Change the view from Week to Month.
  - Show my calendar one day at a time.
  - I'd like to see next week in the weekly layout.
- name: '22'
  kind: visit
  steps:
  - {action: click, target: hover gray rounded full lucide chevron right}
  goals:
  - Go to the next month.
  - Show February 2027
  - flip the calendar forward a month
  - Move the calendar forward by one month.
  - Show me February 2027.
  - I'm planning ahead, so flip to the following month.
  near_goals:
  - Go to the previous month.
  - Show March 2027
  - Move the calendar back by one month.
  - Show me March 2027.
  - I'm planning ahead, so flip to the following year.
- name: '23'
  kind: question
  steps:
  - {action: click, target: '12:00 Lunch with Sarah'}
  goals:
  - Where is Lunch with Sarah?
  - At which place am I meeting Sarah at noon?
  answer: Downtown Cafe
- name: '24'
  steps:
  - {action: click, target: '14:00 Project Review'}
  - {action: click, target: Edit}
  - {action: type, target: Add guests, value: priya@example.org}
  - {action: press, target: Add guests, value: Enter}
  - {action: click, target: Save}
  goals:
  - Add priya@example.org as a guest to Project Review.
  - Invite priya@example.org to tomorrow's 2pm review
  - 'Project Review needs another attendee: priya@example.org'
  - Edit Project Review and add the guest priya@example.org.
  - Invite priya@example.org to the 14:00 review.
  - Priya should attend the project review, so put 'priya@example.org' on the attendee list.
  near_goals:
  - Add priya@example.org as a guest to Team Standup.
  - Uninvite priya@example.org from the project review
  - Edit Project Review and remove the guest priya@example.org.
  - Invite priya@example.org to the 10:00 standup.
  - Priya should attend the project review, so put 'priya@example.com' on the attendee list.
