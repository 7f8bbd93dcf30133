# Model-labelled. README.md names the application.
application: Canvas-LMS
demonstrations:
- name: '1'
  steps:
  - {action: click, target: todo dismiss lucide, row: '100 points · Oct 20 at 11:59pm'}
  goals:
  - 'Dismiss "Grade HW 4: Object-Oriented Programming" from the To Do list.'
  - Take the Oct 20 grading reminder off my dashboard
  - clear the HW 4 to-do
  - Dismiss the to-do item for grading HW 4.
  - 'Take "Grade HW 4: Object-Oriented Programming" off my To Do list.'
  - I no longer need it, so get rid of the Object-Oriented Programming reminder in CS 101.
  near_goals:
  - 'Dismiss "Grade HW 3: Functions and Modules" from the To Do list.'
  - delete the HW 4 assignment
  - Dismiss the to-do item for grading HW 3.
  - 'Put "Grade HW 4: Object-Oriented Programming" on my To Do list.'
  - I no longer need it, so get rid of the Object-Oriented Programming assignment in CS 101.
- name: '2'
  steps:
  - {action: click, target: Introduction to Computer Science CS 101 Fall 2025 1 17}
  - {action: click, target: Unpublished, row: 'Week 6: File I/O and Exceptions'}
  goals:
  - 'Publish the module Week 6: File I/O and Exceptions in Introduction to Computer Science.'
  - Let CS 101 students see the week 6 module
  - 'CS 101: release module Week 6'
  - In CS 101, publish the Week 6 module.
  - Make the File I/O and Exceptions module visible to my CS 101 students.
  - The Week 6 module of Introduction to Computer Science is ready, so release it.
  near_goals:
  - 'Publish the assignment HW 5: File I/O and Exceptions in Introduction to Computer Science.'
  - Hide the week 6 module from CS 101 students
  - In CS 101, publish the Week 5 module.
  - Make the File I/O and Exceptions module invisible to my CS 101 students.
  - The Week 6 module of Introduction to Computer Science is ready, so duplicate it.
- name: '3'
  steps:
  - {action: click, target: Introduction to Computer Science CS 101 Fall 2025 1 17}
  - {action: click, target: 'Published #3'}
  goals:
  - Unpublish the module item "Setting Up Your Python Environment" in CS 101.
  - Hide the Python setup guide in week 1 of the intro course from students
  - The Python environment setup item in CS 101's modules is outdated, so unpublish it.
  - In the CS 101 modules, unpublish Setting Up Your Python Environment.
  - The Python environment setup item in CS 101 is out of date; hide it from students.
  - Mark 'Setting Up Your Python Environment' as unpublished in Introduction to Computer Science.
  near_goals:
  - Remove the module item "Setting Up Your Python Environment" from CS 101.
  - Hide the Python Documentation link in week 1 of the intro course from students
  - In the CS 101 modules, publish Setting Up Your Python Environment.
  - The Python environment setup item in CS 101 is out of date; delete it for good.
  - Mark 'Setting Up Your Python Environment' as unpublished in Data Structures and Algorithms.
- name: '4'
  steps:
  - {action: click, target: Introduction to Computer Science CS 101 Fall 2025 1 17}
  - {action: click, target: module kebab btn lucide ellipsis vertical, row: 'Week 2: Variables and Data Types'}
  - {action: click, target: Delete}
  goals:
  - 'Delete the module Week 2: Variables and Data Types from CS 101.'
  - Get rid of the whole second week's module in Intro to Computer Science
  - In CS 101 Modules, open the Week 2 menu and click Delete.
  - Delete the Week 2 module in Introduction to Computer Science.
  - Please remove the Variables and Data Types module from CS 101.
  - 'In CS 101, get rid of the module that contains "Lecture: Variables Deep Dive".'
  near_goals:
  - 'Unpublish the module Week 2: Variables and Data Types in CS 101.'
  - 'Delete the assignment HW 1: Variables and Data Types in CS 101'
  - Delete the Week 3 module in Introduction to Computer Science.
  - Please unpublish the Variables and Data Types module in CS 101.
  - 'In CS 101, get rid of only the page "Lecture: Variables Deep Dive".'
- name: '5'
  steps:
  - {action: click, target: '17'}
  - {action: click, target: Published, row: 'Quiz 2: Control Structures'}
  goals:
  - 'Unpublish Quiz 2: Control Structures in CS 101''s assignments.'
  - Intro CS students shouldn't see the second quiz yet
  - take CS 101 quiz 2 offline
  - Unpublish the Control Structures quiz on the CS 101 Assignments page.
  - Students in CS 101 should not see Quiz 2 yet, so hide it.
  - Set the CS 101 quiz due Oct 3 to unpublished.
  near_goals:
  - 'Unpublish Quiz 1: Python Basics in CS 101''s assignments.'
  - make CS 101 quiz 2 live
  - Publish the Control Structures quiz on the CS 101 Assignments page.
  - Students in CS 101 should not see Quiz 1 yet, so hide it.
  - Set the CS 101 quiz due Oct 3 to unpublished and make it worth 40 points.
- name: '6'
  steps:
  - {action: click, target: '17'}
  - {action: click, target: assignment kebab lucide ellipsis vertical, row: 'HW 2: Control Flow'}
  - {action: click, target: Delete}
  goals:
  - 'Delete the assignment HW 2: Control Flow.'
  - Remove the CS 101 homework due Sep 22 for good
  - We're scrapping the control flow homework in CS 101; delete it.
  - Delete HW 2 from the CS 101 assignments.
  - We are skipping the Control Flow homework this term, so remove it.
  - Get rid of the CS 101 assignment that is due on Sep 22.
  near_goals:
  - 'Duplicate the assignment HW 2: Control Flow.'
  - Remove the CS 101 homework due Sep 8 for good
  - Delete HW 1 from the CS 101 assignments.
  - We are skipping the Control Flow homework this term, so unpublish it.
  - Get rid of the CS 101 announcement that was posted on Sep 22.
- name: '7'
  steps:
  - {action: click, target: Discussions, row: Introduction to Computer Science}
  - {action: click, target: discussion kebab lucide ellipsis vertical, row: Best Practices for Code Comments}
  - {action: click, target: Pin}
  goals:
  - Pin the discussion "Best Practices for Code Comments" in CS 101.
  - Keep the code comments thread at the top of the intro course's forum
  - 'CS 101 discussions: pin Best Practices'
  - In Introduction to Computer Science, pin the discussion about code comments.
  - Stick the Best Practices for Code Comments thread to the top of the CS 101 discussions.
  - Sarah Johnson's Sep 20 topic on best practices should be marked as pinned.
  near_goals:
  - Close the discussion "Best Practices for Code Comments" in CS 101 for comments.
  - Keep the study group thread at the top of the intro course's forum
  - In Introduction to Computer Science, unpin the discussion about code comments.
  - Stick the Midterm Study Group thread to the top of the CS 101 discussions.
  - Sarah Johnson's Sep 20 topic on best practices should be marked as closed.
- name: '8'
  steps:
  - {action: click, target: Discussions, row: Introduction to Computer Science}
  - {action: click, target: discussion kebab lucide ellipsis vertical, row: Midterm Study Group}
  - {action: click, target: Close for comments}
  goals:
  - Close the CS 101 discussion Midterm Study Group for comments.
  - Lock the study group thread in Intro to CS
  - The midterm's over, no more replies in CS 101's Midterm Study Group please.
  - Close "Midterm Study Group" for comments.
  - The exam is over, so lock the midterm study thread in CS 101.
  - Stop students from replying to the Midterm Study Group discussion.
  near_goals:
  - Delete the CS 101 discussion Midterm Study Group.
  - Reopen the study group thread in Intro to CS
  - Open "Midterm Study Group" for comments.
  - The exam is over, so delete the midterm study thread in CS 101.
  - Stop students from replying to the Final Project Brainstorm discussion.
- name: '9'
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: inbox star btn lucide, row: EW}
  goals:
  - Star the conversation "Grading Concern - PA 1".
  - Flag Emily's message with a star
  - 'inbox: star the grading complaint'
  - Star Emily Watson's message in my inbox.
  - I want to find it later, so put a star on the PA 1 grading concern conversation.
  - Mark the Oct 2 message "Grading Concern - PA 1" as starred.
  near_goals:
  - Archive the conversation "Grading Concern - PA 1".
  - Flag Maria's message with a star
  - Archive Emily Watson's message in my inbox.
  - I want to find it later, so put a star on the PA 2 grading concern conversation.
  - Mark the Oct 2 message "Grading Concern - PA 1" as unstarred.
- name: '10'
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: LN Lisa Nguyen Sep 28 TA Schedule Update I can}
  - {action: click, target: btn secondary lucide archive}
  goals:
  - Archive the conversation "TA Schedule Update".
  - File Lisa's message away in the archive
  - Open Lisa Nguyen's message in the Inbox and click the archive icon.
  - Archive the message from Lisa Nguyen.
  - Move the TA Schedule Update thread to the archive.
  - I have dealt with Lisa's note about covering my Tuesday section, so file it away.
  near_goals:
  - Delete the conversation "TA Schedule Update".
  - File Alex's message away in the archive
  - Archive the message from Emily Watson.
  - Move the TA Schedule Update thread to the trash.
  - I have dealt with Lisa's note about covering my Tuesday section, so star it and file it away.
- name: '11'
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: JC James Chen Sep 20 Question about HW 2 Thank}
  - {action: click, target: btn secondary lucide trash}
  goals:
  - Delete the conversation "Question about HW 2".
  - Trash my exchange with James Chen
  - James has his answer, so remove that thread from my inbox for good
  - Delete James Chen's conversation from the Inbox.
  - The thread with the question about HW 2 is resolved; throw it away.
  - Remove the conversation about the recursion problem in HW 2.
  near_goals:
  - Archive the conversation "Question about HW 2".
  - Trash my exchange with Emily Watson
  - Archive James Chen's conversation from the Inbox.
  - The thread with the question about HW 3 is resolved; throw it away.
  - Remove only my reply about the recursion problem in HW 2.
- name: '12'
  steps:
  - {action: click, target: Introduction to Computer Science CS 101 Fall 2025 1 17}
  - {action: click, target: Pages}
  - {action: click, target: Set as Front Page, row: Practice Exercises}
  goals:
  - Set Practice Exercises as the front page of CS 101.
  - The intro course's front page should be the exercises page
  - 'CS 101 Pages: make Practice Exercises the front one'
  - In Introduction to Computer Science, set the Practice Exercises page as Front Page.
  - Make Practice Exercises the CS 101 front page in place of Course Introduction.
  - Use "Practice Exercises" as the landing page for CS 101.
  near_goals:
  - Set Course Introduction as the front page of CS 101.
  - 'CS 101 Pages: unpublish Practice Exercises'
  - In Introduction to Computer Science, set the Course Introduction page as Front Page.
  - Make Course Introduction the CS 101 front page in place of Practice Exercises.
  - Use "Practice Exercises" as the landing page for CS 201.
- name: '15'
  steps:
  - {action: click, target: Introduction to Computer Science CS 101 Fall 2025 1 17}
  - {action: click, target: Module}
  - {action: type, target: Enter module name, value: 'Week 7: Recursion'}
  - {action: click, target: Add Module}
  goals:
  - 'Add a module "Week 7: Recursion" to Introduction to Computer Science.'
  - 'CS 101 needs another unit, Week 7: Recursion'
  - 'new CS 101 module: Week 7: Recursion'
  - 'In CS 101, add a module named ''Week 7: Recursion''.'
  - 'Set up a new CS 101 module for next week and call it Week 7: Recursion.'
  - 'Introduction to Computer Science needs a "Week 7: Recursion" module; please create it.'
  near_goals:
  - 'Add a page "Week 7: Recursion" to Introduction to Computer Science.'
  - 'new CS 201 module: Week 7: Recursion'
  - 'In CS 101, add a module named ''Week 8: Recursion''.'
  - 'Set up a new CS 101 page for next week and call it Week 7: Recursion.'
  - 'Introduction to Computer Science needs a "Week 7: Recursion" module; please create and publish it.'
- name: '16'
  steps:
  - {action: click, target: Introduction to Computer Science CS 101 Fall 2025 1 17}
  - {action: click, target: Item, row: 'Week 2: Variables and Data Types'}
  - {action: select, target: Type, value: Text Header}
  - {action: type, target: Enter header text, value: Optional reading}
  - {action: click, target: Add Item}
  goals:
  - Add a Text Header "Optional reading" to the Week 2 module of CS 101.
  - Put a subheading Optional reading in the intro course's second week
  - In CS 101's Variables and Data Types module, insert the heading 'Optional reading'.
  - In CS 101, add an item of type Text Header titled "Optional reading" to Week 2.
  - Insert the heading 'Optional reading' in the Variables and Data Types module.
  - The Week 2 module of Introduction to Computer Science needs a subheader that says Optional reading.
  near_goals:
  - Add a Page "Optional reading" to the Week 2 module of CS 101.
  - Put a subheading Optional reading in the intro course's third week
  - In CS 101, add an item of type External URL titled "Optional reading" to Week 2.
  - Insert the heading 'Required reading' in the Variables and Data Types module.
  - The Week 4 module of Introduction to Computer Science needs a subheader that says Optional reading.
- name: '17'
  steps:
  - {action: click, target: '17'}
  - {action: click, target: Assignment}
  - {action: type, target: Enter assignment name, value: 'HW 6: Sorting'}
  - {action: type, target: Points, value: '75'}
  - {action: check, target: File Uploads, value: 'on'}
  - {action: click, target: Save & Publish}
  goals:
  - 'Create the CS 101 assignment "HW 6: Sorting" worth 75 points, also allowing File Uploads.'
  - 'Set the intro class a new 75-point homework, HW 6: Sorting, where they can attach files'
  - 'CS 101: add HW 6: Sorting, 75 pts, tick file uploads, Save & Publish'
  - 'Add an assignment named "HW 6: Sorting" to CS 101 with 75 points and File Uploads ticked.'
  - 'Set up a 75-point homework, ''HW 6: Sorting'', in Introduction to Computer Science, and let students upload files.'
  - 'CS 101 needs a new assignment that accepts file uploads, is worth 75 points and is called HW 6: Sorting.'
  near_goals:
  - 'Create the CS 101 assignment "HW 6: Sorting" worth 57 points, also allowing File Uploads.'
  - 'Set the intro class a new 75-point homework, HW 6: Sorting, where they can attach files and must peer review'
  - 'Add an assignment named "HW 6: Sorting" to CS 101 with 57 points and File Uploads ticked.'
  - 'Set up a 75-point homework, ''HW 6: Sorting'', in Introduction to Computer Science, and do not let students upload files.'
  - 'CS 101 needs a new assignment that accepts website URLs, is worth 75 points and is called HW 6: Sorting.'
- name: '18'
  steps:
  - {action: click, target: '5'}
  - {action: click, target: Assignment}
  - {action: type, target: Enter assignment name, value: Heap worksheet}
  - {action: select, target: Submission Type, value: On Paper}
  - {action: select, target: Display Grade As, value: Pass/Fail}
  - {action: click, target: Save}
  goals:
  - In CS 201, create the assignment "Heap worksheet", submitted On Paper and graded Pass/Fail.
  - Data Structures gets a new pass/fail task, Heap worksheet, handed in physically
  - add assignment Heap worksheet to CS 201 (paper, pass/fail)
  - Add the assignment "Heap worksheet" to CS 201 with Submission Type On Paper and Display Grade As Pass/Fail.
  - Make a pass/fail assignment called Heap worksheet that Data Structures students hand in on paper.
  - For CS 201, set up 'Heap worksheet' as a paper assignment marked pass or fail.
  near_goals:
  - In CS 201, create the assignment "Heap worksheet", submitted On Paper and graded by Letter Grade.
  - add assignment Heap worksheet to CS 201 (online, pass/fail)
  - Add the assignment "Heap worksheet" to CS 201 with Submission Type On Paper and Display Grade As Percentage.
  - Make a pass/fail assignment called Heap worksheet that Data Structures students hand in online.
  - For CS 101, set up 'Heap worksheet' as a paper assignment marked pass or fail.
- name: '19'
  steps:
  - {action: click, target: Announcements, row: Machine Learning}
  - {action: click, target: Announcement}
  - {action: type, target: Enter announcement title, value: Lab moved}
  - {action: type, target: Write your announcement..., value: We meet in Room 214 on Friday}
  - {action: click, target: Save}
  goals:
  - Post an announcement in Machine Learning titled "Lab moved" with the message "We meet in Room 214 on Friday".
  - Tell the CS 480 class We meet in Room 214 on Friday, under the heading Lab moved
  - 'ML announcement. Title: Lab moved. Text: We meet in Room 214 on Friday'
  - Create a CS 480 announcement with the title "Lab moved" and the message "We meet in Room 214 on Friday".
  - Announce 'We meet in Room 214 on Friday' to the Machine Learning class under the heading 'Lab moved'.
  - Our room has changed, so put up an announcement "Lab moved" in CS 480 saying "We meet in Room 214 on Friday".
  near_goals:
  - Start a discussion in Machine Learning titled "Lab moved" with the message "We meet in Room 214 on Friday".
  - Tell the CS 150 class We meet in Room 214 on Friday, under the heading Lab moved
  - Create a CS 480 announcement with the title "We meet in Room 214 on Friday" and the message "Lab moved".
  - Announce 'We meet in Room 214 on Monday' to the Machine Learning class under the heading 'Lab moved'.
  - Our room has changed, so put up a discussion "Lab moved" in CS 480 saying "We meet in Room 214 on Friday".
- name: '20'
  steps:
  - {action: click, target: Discussions, row: Web Development Fundamentals}
  - {action: click, target: Discussion}
  - {action: type, target: Enter discussion title, value: Grid or Flexbox}
  - {action: type, target: Write your discussion prompt..., value: 'Which do you reach for first?'}
  - {action: check, target: Allow liking, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Create a discussion "Grid or Flexbox" in CS 150 with the prompt "Which do you reach for first?" and allow liking.
  - Start a web dev forum topic Grid or Flexbox asking Which do you reach for first? with likes on
  - CS 150 new thread 'Grid or Flexbox', body 'Which do you reach for first?'; students can like posts
  - Add a CS 150 discussion titled "Grid or Flexbox" with the message "Which do you reach for first?" and Allow liking checked.
  - With likes turned on, start a thread 'Grid or Flexbox' in Web Development Fundamentals asking 'Which do you reach for first?'
  - Ask my CS 150 students "Which do you reach for first?" in a new topic called "Grid or Flexbox", and let them like posts.
  near_goals:
  - Create a graded discussion "Grid or Flexbox" in CS 150 with the prompt "Which do you reach for first?" and allow liking.
  - Start a web dev forum topic Grid or Flexbox asking Which do you reach for first? with likes off
  - Add a CS 150 discussion titled "Grid or Flexbox" with the message "Which do you reach for first?" and Graded checked.
  - With likes turned off, start a thread 'Grid or Flexbox' in Web Development Fundamentals asking 'Which do you reach for first?'
  - Ask my CS 480 students "Which do you reach for first?" in a new topic called "Grid or Flexbox", and let them like posts.
- name: '21'
  steps:
  - {action: click, target: Discussions, row: Introduction to Computer Science}
  - {action: click, target: Final Project Brainstorm}
  - {action: type, target: Write a reply, value: Post your ideas by Friday}
  - {action: click, target: Post Reply}
  goals:
  - Reply "Post your ideas by Friday" in the Final Project Brainstorm discussion.
  - 'Nudge CS 101 in the brainstorm thread: Post your ideas by Friday'
  - Nobody has written in Final Project Brainstorm. Add a post saying Post your ideas by Friday
  - Post the reply "Post your ideas by Friday" to Final Project Brainstorm in CS 101.
  - Nobody has answered the final project thread yet, so respond there with 'Post your ideas by Friday'.
  - Add a comment saying Post your ideas by Friday to the brainstorm discussion in CS 101.
  near_goals:
  - Reply "Post your ideas by Friday" to Alex Kim's Final Project Ideas message.
  - 'Nudge CS 101 in the study group thread: Post your ideas by Friday'
  - Post the reply "Post your ideas by Monday" to Final Project Brainstorm in CS 101.
  - Nobody has answered the midterm study thread yet, so respond there with 'Post your ideas by Friday'.
  - Add a comment saying Post your ideas by Friday to the brainstorm discussion in CS 101, then pin it.
- name: '22'
  steps:
  - {action: click, target: Files, row: Data Structures and Algorithms}
  - {action: click, target: Folder}
  - {action: type, target: Folder name, value: Past Exams}
  - {action: click, target: Create}
  goals:
  - Create a folder "Past Exams" in the files of Data Structures and Algorithms.
  - I need a Past Exams directory for CS 201
  - CS 201 > Files > Folder, type Past Exams, Create
  - Create a folder named Past Exams under Files in CS 201.
  - 'I need somewhere to keep old tests: add a ''Past Exams'' folder to the Data Structures course.'
  - Make a new directory "Past Exams" among the CS 201 course files.
  near_goals:
  - Create a folder "Past Exams" in the files of Machine Learning.
  - I need a Past Exams module for CS 201
  - Create a folder named Past Exams under Files in CS 101.
  - 'I need somewhere to keep old tests: add a ''Past Exams'' module to the Data Structures course.'
  - Delete the directory "Past Exams" among the CS 201 course files.
- name: '23'
  steps:
  - {action: click, target: Calendar}
  - {action: click, target: '8', row: '6'}
  - {action: type, target: Event title, value: TA sync}
  - {action: type, target: Location, value: Room 305}
  - {action: select, target: Calendar, value: CS 201}
  - {action: click, target: Add Event}
  goals:
  - Add an event "TA sync" on October 8 at "Room 305" to the CS 201 calendar.
  - Schedule TA sync for Data Structures (CS 201) on Oct 8, in Room 305
  - 'calendar, 8 Oct, CS 201: TA sync, place Room 305'
  - On the CS 201 calendar, add an event on the 8th with title "TA sync" and location "Room 305".
  - Schedule 'TA sync' in Room 305 for CS 201 on the 8th.
  - We meet in Room 305 on the 8th; put that on the CS 201 calendar as "TA sync".
  near_goals:
  - Add an event "TA sync" on October 8 at "Room 305" to the Personal calendar.
  - Schedule TA sync for Data Structures (CS 201) on Oct 9, in Room 305
  - On the CS 201 calendar, add an event on the 18th with title "TA sync" and location "Room 305".
  - Schedule 'TA sync' in Room 350 for CS 201 on the 8th.
  - We meet in Room 305 on the 8th; put that on my personal calendar as "TA sync".
- name: '24'
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: MG Maria Garcia Oct 5 Office Hours This Week Will}
  - {action: type, target: Reply..., value: 'Yes, Thursday at 3 works'}
  - {action: click, target: Send}
  goals:
  - Reply "Yes, Thursday at 3 works" to Office Hours This Week.
  - 'Answer Maria: Yes, Thursday at 3 works'
  - Maria Garcia asked about office hours; write back Yes, Thursday at 3 works
  - Send Maria Garcia the reply "Yes, Thursday at 3 works".
  - Answer the message about this week's office hours with 'Yes, Thursday at 3 works'.
  - Maria asked whether I am available on Thursday. Write back "Yes, Thursday at 3 works".
  near_goals:
  - Reply "Yes, Thursday at 3 works" to TA Schedule Update.
  - 'Answer Maria: Yes, Thursday at 4 works'
  - Send James Chen the reply "Yes, Thursday at 3 works".
  - Answer the message about this week's office hours with 'Yes, Thursday at 4 works'.
  - Maria asked whether I am available on Thursday. Write back "Yes, Thursday at 3 works" and archive the thread.
- name: '25'
  steps:
  - {action: click, target: Introduction to Computer Science CS 101 Fall 2025 1 17}
  - {action: click, target: Pages}
  - {action: click, target: Page}
  - {action: type, target: Page title, value: Late Policy}
  - {action: type, target: Page content (HTML supported)..., value: Ten percent off per day}
  - {action: click, target: Save}
  goals:
  - Create a CS 101 page "Late Policy" with the body "Ten percent off per day".
  - Write up a Late Policy wiki page for the intro course saying Ten percent off per day
  - 'new page in CS 101 — Late Policy — content: Ten percent off per day'
  - Add a page to CS 101 with the title "Late Policy" and the body "Ten percent off per day".
  - Write 'Ten percent off per day' on a new page called 'Late Policy' in Introduction to Computer Science.
  - Students keep asking about deadlines, so make a CS 101 page named Late Policy that reads "Ten percent off per day".
  near_goals:
  - Create a CS 101 page "Late Policy" with the body "Ten percent off per day" and set it as front page.
  - Announce Late Policy to the intro course, saying Ten percent off per day
  - Add an announcement to CS 101 with the title "Late Policy" and the body "Ten percent off per day".
  - Write 'Ten percent off per week' on a new page called 'Late Policy' in Introduction to Computer Science.
  - Students keep asking about deadlines, so make a CS 150 page named Late Policy that reads "Ten percent off per day".
- name: '26'
  steps:
  - {action: click, target: Data Structures and Algorithms}
  - {action: click, target: Settings}
  - {action: select, target: Default View, value: Syllabus}
  - {action: click, target: Update Course Details}
  goals:
  - Set the Default View of Data Structures and Algorithms to Syllabus.
  - CS 201 should open on its syllabus
  - In CS 201 settings make syllabus the landing view.
  - In the settings of Data Structures and Algorithms, choose Syllabus as the Default View.
  - Make the Data Structures course open on its syllabus by default.
  - Switch the home view of Data Structures and Algorithms to the syllabus.
  near_goals:
  - Set the Default View of Data Structures and Algorithms to Assignments.
  - CS 150 should open on its syllabus
  - In the settings of Data Structures and Algorithms, choose Assignments as the Default View.
  - Make the Machine Learning course open on its syllabus by default.
  - Switch the home view of Data Structures and Algorithms away from the syllabus.
- name: '27'
  steps:
  - {action: click, target: '17'}
  - {action: click, target: assignment kebab lucide ellipsis vertical, row: 'HW 3: Functions and Modules'}
  - {action: click, target: Edit}
  - {action: type, target: Points, value: '120'}
  - {action: click, target: Save}
  goals:
  - 'Change the points of HW 3: Functions and Modules to 120.'
  - Make CS 101's third homework worth 120
  - The functions homework in CS 101 got longer, so it's out of 120 now.
  - Edit HW 3 in CS 101 and set Points to 120.
  - Make the Functions and Modules homework worth 120 points.
  - Change the maximum score of HW 3 from 100 to 120.
  near_goals:
  - 'Change the points of HW 4: Object-Oriented Programming to 120.'
  - Give James Chen 120 on CS 101's third homework
  - Edit HW 4 in CS 101 and set Points to 120.
  - Make the Functions and Modules homework worth 210 points.
  - Change the maximum score of HW 3 from 120 to 100.
- name: '28'
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: inbox star btn starred lucide}
  - {action: click, target: inbox star btn lucide, row: MG}
  goals:
  - Unstar "Final Project Ideas" and star "Office Hours This Week".
  - Move my inbox star from Alex's message to Maria's
  - Star Maria Garcia's conversation; Alex Kim's no longer needs one.
  near_goals:
  - Star "Final Project Ideas" and unstar "Office Hours This Week".
  - Star Maria's message
- name: '29'
  steps:
  - {action: click, target: todo dismiss lucide, row: CS 201}
  - {action: click, target: '17'}
  - {action: click, target: Unpublished, row: 'HW 5: File I/O and Exceptions'}
  goals:
  - 'Dismiss the to-do Review PA 2: Stacks and Queues, and publish HW 5 in CS 101.'
  - Release the intro course's file I/O homework and clear the PA 2 reminder from my dashboard
  - drop the CS 201 to-do, then make CS 101 HW 5 live
  - 'Dismiss the PA 2 review from To Do and publish the assignment HW 5: File I/O and Exceptions.'
  - Release HW 5 to CS 101 students, and clear my Stacks and Queues reminder.
  - 'Take "Review PA 2: Stacks and Queues" off my list, then make the File I/O homework visible in CS 101.'
  near_goals:
  - 'Dismiss the to-do Review PA 2: Stacks and Queues, and delete HW 5 in CS 101.'
  - Release the intro course's file I/O homework
  - 'Dismiss the PA 2 review from To Do and unpublish the assignment HW 5: File I/O and Exceptions.'
  - Release HW 4 to CS 101 students, and clear my Stacks and Queues reminder.
  - 'Take "Review PA 2: Stacks and Queues" off my list, then make the File I/O module visible in CS 101.'
- name: '30'
  kind: compares
  steps:
  - {action: click, target: '17'}
  - {action: click, target: Unpublished, row: Final Project Submission}
  goals:
  - Publish the CS 101 assignment worth the most points.
  - Make the intro course's last-due assignment visible to students
  - One CS 101 assignment is worth over 200 points; publish it.
  near_goals:
  - Publish the CS 101 assignment worth the fewest points.
  - Delete the intro course's last-due assignment
- name: '31'
  kind: compares
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: inbox star btn lucide, row: JC}
  goals:
  - Star the oldest conversation in the Inbox.
  - Put a star on whichever inbox message dates furthest back
  - earliest inbox message -> starred
  near_goals:
  - Star the newest conversation in the Inbox.
  - Archive whichever inbox message dates furthest back
- name: '33'
  kind: compares
  steps:
  - {action: click, target: todo dismiss lucide, row: '50 points · Nov 10 at 11:59pm'}
  goals:
  - Dismiss the To Do item with the latest due date.
  - Clear the dashboard reminder that's worth the fewest points
  - Only one to-do is under 100 points. Dismiss it.
  near_goals:
  - Dismiss the To Do item with the earliest due date.
  - Clear all the dashboard reminders worth 100 points
- name: '34'
  kind: every
  steps:
  - {action: click, target: '17'}
  - {action: click, target: Unpublished, row: 'HW 5: File I/O and Exceptions'}
  - {action: click, target: Unpublished}
  goals:
  - Publish every unpublished assignment in CS 101.
  - Make all the intro course's hidden assignments visible
  - 'No draft assignments should remain in CS 101: release them.'
  near_goals:
  - Publish every unpublished module in CS 101.
  - Delete all the intro course's hidden assignments
- name: '35'
  kind: visit
  steps:
  - {action: click, target: Introduction to Computer Science CS 101 Fall 2025 1 17}
  - {action: click, target: People}
  - {action: select, target: 9 people, value: TA}
  goals:
  - Filter the CS 101 People page to the TA role.
  - Show me the intro course's teaching assistants
  - CS 101 roster, TAs only
  - On the People page of Introduction to Computer Science, show only the TA role.
  - List the teaching assistants in CS 101.
  - I want to see the TAs on the CS 101 roster.
  near_goals:
  - Filter the CS 101 People page to the Student role.
  - Add a teaching assistant to the intro course
  - On the People page of Introduction to Computer Science, show only the Student role.
  - List the teaching assistants in CS 201.
  - I want to remove the TAs on the CS 101 roster.
- name: '36'
  kind: visit
  steps:
  - {action: click, target: Calendar}
  - {action: click, target: Week}
  goals:
  - Open the Calendar in Week view.
  - Show my weekly schedule
  - Click Calendar, then Week.
  - Switch the Calendar to Week.
  - Show me my weekly calendar.
  - Let me see this week's schedule in the week view.
  near_goals:
  - Open the Calendar in Day view.
  - Show next month's schedule
  - Switch the Calendar to Month.
  - Show me my weekly calendar and add an event to it.
  - Let me see next week's schedule in the week view.
- name: '37'
  kind: visit
  steps:
  - {action: click, target: Inbox}
  - {action: select, target: 'AK #2', value: Sent}
  goals:
  - Show the Sent conversations in the Inbox.
  - Let me see the messages I've sent
  - open sent mail
  - Filter the Inbox by Sent.
  - Let me see the messages I have sent.
  - Bring up my outgoing mail.
  near_goals:
  - Show the Archived conversations in the Inbox.
  - open starred mail
  - Filter the Inbox by Starred.
  - Let me see the messages I have received.
  - Delete my outgoing mail.
- name: '38'
  kind: question
  steps:
  - {action: click, target: Calendar}
  - {action: click, target: CS Department Meeting}
  goals:
  - Where is the CS Department Meeting on October 10?
  - Which room is the department meeting in?
  answer: Conference Room A
- name: '39'
  kind: question
  steps:
  - {action: click, target: '1', row: Introduction to Computer Science}
  goals:
  - How many announcements does CS 101 have?
  - Count the announcements posted in Introduction to Computer Science
  answer: '3'
