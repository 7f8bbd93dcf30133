# Model-labelled. README.md names the application.
application: notion
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Remove from favorites}
  goals:
  - Remove Getting Started from favorites.
  - Unstar the welcome page I'm on
  - I don't need Getting Started pinned in Favorites
  - Remove the current page from favorites.
  - Unstar the page that is open.
  - I rarely use this page, so take it out of my favorites.
  near_goals:
  - Delete the Getting Started page.
  - Unfavorite Personal Home
  - Add the current page to favorites.
  - Delete the page that is open.
  - I rarely use this page, so take it and Team Wiki out of my favorites.
- name: '2'
  steps:
  - {action: click, target: 🗺️ Product Roadmap}
  - {action: click, target: Add to favorites}
  goals:
  - Add Product Roadmap to favorites.
  - Star the roadmap
  - I open the roadmap daily, so favorite it
  - Add the roadmap page to my favorites.
  - I use Product Roadmap every day, so star it.
  - Mark "Product Roadmap" as a favorite.
  near_goals:
  - Duplicate Product Roadmap.
  - Star the Team Wiki
  - Add the wiki page to my favorites.
  - I use Product Roadmap every day, so duplicate it.
  - Unmark "Product Roadmap" as a favorite.
- name: '3'
  steps:
  - {action: hover, target: 📚 Team Wiki}
  - {action: click, target: hover gray rounded lucide ellipsis, row: Team Wiki}
  - {action: click, target: Duplicate}
  goals:
  - Duplicate the Team Wiki page.
  - Make a copy of our wiki
  - In the sidebar, open Team Wiki's menu and click Duplicate.
  - Duplicate "Team Wiki".
  - Make a copy of the wiki page.
  - I want a backup of Team Wiki, so clone it.
  near_goals:
  - Delete Team Wiki.
  - Make a copy of Project Specs
  - Delete "Team Wiki".
  - Make a copy of the roadmap page.
  - I want a backup of Team Wiki, so clone it and rename the copy "Old Wiki".
- name: '4'
  steps:
  - {action: hover, target: 📑 Project Specs}
  - {action: click, target: hover gray rounded lucide ellipsis, row: 📑}
  - {action: click, target: Delete}
  goals:
  - Delete the Project Specs page.
  - Send the specs to the trash
  - Project Specs is obsolete, bin it
  - Delete "Project Specs" from the workspace.
  - Move the specs page to the trash.
  - Project Specs is obsolete, so get rid of the page.
  near_goals:
  - Rename Project Specs to Old Specs.
  - Trash the Reading Tracker
  - Delete "Product Roadmap" from the workspace.
  - Restore the specs page from the trash.
  - Project Specs is obsolete, so get rid of its comments.
- name: '6'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Dark}
  goals:
  - Set the appearance to Dark.
  - Switch to dark mode
  - The screen's too bright, use the dark theme
  - In Preferences, choose the Dark appearance.
  - Turn dark mode on.
  - The screen is too bright, so switch to the dark theme.
  near_goals:
  - Use the Light theme.
  - Make the theme follow my system
  - In Preferences, choose the Light appearance.
  - Turn dark mode off.
  - The screen is too bright, so switch to the dark theme and a large font.
- name: '7'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: large}
  goals:
  - Set the font size to large.
  - Make the text bigger
  - large font please
  - In Preferences, change Font size to large.
  - I find the text hard to read, so make it large.
  - Switch to the large font.
  near_goals:
  - Set the font size to small.
  - Switch to dark mode
  - In Preferences, change Font size to small.
  - I find the text hard to read, so make it serif.
  - Switch to the large font and the dark theme.
- name: '8'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Notifications}
  - {action: click, target: blue rounded full relative transition colors white absolute, row: Desktop notifications}
  goals:
  - Turn off Desktop notifications.
  - Stop the pop-up alerts on my computer
  - 'Settings > Notifications: desktop off'
  - Switch Desktop notifications off in the settings.
  - Stop sending alerts to my desktop.
  - They distract me, so disable desktop notifications.
  near_goals:
  - Turn off Mobile push notifications.
  - Enable desktop alerts
  - Switch Desktop notifications on in the settings.
  - Stop sending alerts to my phone.
  - They distract me, so disable desktop and email notifications.
- name: '9'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Notifications}
  - {action: click, target: rounded full relative transition colors gray white absolute}
  goals:
  - Turn on Email notifications.
  - Mail me about important changes
  - I'd like updates by email too
  - Switch Email notifications on in the settings.
  - I want to start getting emails about important changes.
  - Enable updates by email.
  near_goals:
  - Turn off Email notifications.
  - Turn on mobile push
  - Switch Desktop notifications on in the settings.
  - I want to stop getting emails about important changes.
  - Enable updates by email and disable mobile push.
- name: '10'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: General}
  - {action: click, target: 🌍}
  goals:
  - Change the workspace icon to 🌍.
  - Use the globe as our workspace's emoji
  - 'workspace icon: earth'
  - Set the Workspace icon to 🌍.
  - Use the globe emoji as the icon of our workspace.
  - We are a global team now, so make 🌍 the workspace's symbol.
  near_goals:
  - Change the workspace icon to 🔥.
  - Give the Getting Started page a globe icon
  - Set the Workspace icon to 🚀.
  - Use the globe emoji as the icon of this page.
  - We are a global team now, so make 🌍 the workspace's name.
- name: '11'
  steps:
  - {action: click, target: Templates}
  - {action: click, target: Use this template, row: 🐛}
  goals:
  - Create a page from the Bug Report template.
  - Start a new bug write-up using the ready-made layout
  - Open Templates and use Bug Report
  near_goals:
  - Create a page from the Project Brief template.
  - Delete the Bug Report template
- name: '12'
  steps:
  - {action: click, target: Templates}
  - {action: click, target: Use this template, row: 📅}
  goals:
  - Use the Weekly Planner template.
  - Set me up a templated page for planning my week
  - new weekly planner from template
  - From Templates, use Weekly Planner.
  - Start a new page from the weekly planner template.
  - I need to organise my week, so apply the template with daily to-do lists.
  near_goals:
  - Use the Meeting Notes template.
  - Create a blank page
  - From Templates, use Meeting Notes.
  - Start a blank page without the weekly planner template.
  - I need to organise my week, so preview the template with daily to-do lists.
- name: '13'
  steps:
  - {action: click, target: 'cursor pointer flex shrink border rounded items center #2'}
  goals:
  - Check the to-do "Create a new page from the sidebar".
  - Tick off the item about making a new page
  - In Getting Started, mark the second to-do done
  - Check the to-do box on this page.
  - Tick off a checklist item on the open page.
  - I have finished the to-do on this page, so mark it as done.
  near_goals:
  - Check the to-do "Try dragging blocks to reorder them".
  - Create a new page from the sidebar.
  - Uncheck the to-do box on this page.
  - Delete a checklist item on the open page.
  - I have finished the to-do on this page, so mark it as done and add a comment.
- name: '14'
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Want to Read}
  - {action: click, target: Reading, row: 📕}
  goals:
  - Set The Martian's status to Reading in Reading Tracker.
  - I've started the Andy Weir book, update my tracker
  - The Martian -> Reading
  - In Reading Tracker, change the status of The Martian to Reading.
  - I have just started The Martian, so mark it as being read.
  - Move "The Martian" from Want to Read to Reading.
  near_goals:
  - Mark The Martian as Finished.
  - Set Dune to Reading
  - In Reading Tracker, change the status of The Martian to Finished.
  - I have just started Dune, so mark it as being read.
  - Move "The Martian" from Reading to Want to Read.
- name: '15'
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: '- #1'}
  - {action: click, target: ⭐⭐⭐⭐, row: 📙}
  goals:
  - Rate "Thinking, Fast and Slow" four stars.
  - Give the Kahneman book 4 stars
  - In my reading tracker, the book I'm currently reading gets a rating of four
  - In Reading Tracker, set the rating of Thinking, Fast and Slow to ⭐⭐⭐⭐.
  - Give 'Thinking, Fast and Slow' 4 stars.
  - I enjoyed Thinking, Fast and Slow, so record a four-star score for it.
  near_goals:
  - Rate "Thinking, Fast and Slow" five stars.
  - Give The Martian 4 stars
  - In Reading Tracker, set the rating of Thinking, Fast and Slow to ⭐⭐⭐.
  - Give 'The Martian' 4 stars.
  - I enjoyed Thinking, Fast and Slow, so record a four-star score for it and mark it finished.
- name: '16'
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Andy Weir}
  - {action: type, target: full white border blue rounded text gray outline, value: Andrew Weir}
  - {action: press, target: full white border blue rounded text gray outline, value: Enter}
  goals:
  - Change the author of The Martian to "Andrew Weir".
  - In my book list, Andy Weir should read Andrew Weir
  - 'Reading Tracker, The Martian, author: Andrew Weir'
  - In Reading Tracker, set the author of The Martian to Andrew Weir.
  - Replace Andy Weir with 'Andrew Weir' in my book list.
  - The writer of The Martian should be listed as "Andrew Weir".
  near_goals:
  - Rename the book The Martian to "Andrew Weir".
  - Set Dune's author to Andrew Weir
  - In Reading Tracker, set the title of The Martian to Andrew Weir.
  - Replace Andrew Weir with 'Andy Weir' in my book list.
  - The writer of The Martian should be listed as "Andrew Ware".
- name: '17'
  steps:
  - {action: click, target: Comments}
  - {action: type, target: Add a comment..., value: 'Can we add a video tour?'}
  - {action: click, target: Comment}
  goals:
  - Comment "Can we add a video tour?" on Getting Started.
  - 'Ask in this page''s comments: Can we add a video tour?'
  - Leave the remark "Can we add a video tour?" on the welcome page
  - Add the comment "Can we add a video tour?" to the current page.
  - Ask 'Can we add a video tour?' in this page's comments.
  - 'I have a suggestion: post "Can we add a video tour?" as a comment on the open page.'
  near_goals:
  - Comment "Can we add a video tour?" on Team Wiki.
  - Add a to-do "Can we add a video tour?" to Getting Started
  - Add the heading "Can we add a video tour?" to the current page.
  - Ask 'Can we add a photo tour?' in this page's comments.
  - 'I have a suggestion: post "Can we add a video tour?" as a comment on the Team Wiki page.'
- name: '18'
  steps:
  - {action: click, target: 📑 Project Specs}
  - {action: click, target: Comments}
  - {action: type, target: Add a comment..., value: Ready for review}
  - {action: click, target: Comment}
  goals:
  - Add the comment "Ready for review" to Project Specs.
  - 'Let people know with a comment on the specs: Ready for review'
  - specs page, comment Ready for review
  - Comment "Ready for review" on the Project Specs page.
  - The specs are finished, so leave a comment on that page saying 'Ready for review'.
  - In Project Specs, post the remark Ready for review.
  near_goals:
  - Rename Project Specs to "Ready for review".
  - Comment Ready for review on the roadmap
  - Comment "Ready for review" on the Product Roadmap page.
  - The specs are finished, so leave a comment on that page saying 'Ready for release'.
  - In Project Specs, delete the remark Ready for review.
- name: '20'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Account}
  - {action: type, target: Preferred name, value: Sarah C. Lin}
  - {action: click, target: Preferences}
  goals:
  - Change my preferred name to "Sarah C. Lin".
  - I want to appear as Sarah C. Lin
  - 'Account name: Sarah C. Lin'
  - In Account settings, set Preferred name to "Sarah C. Lin".
  - I would like my name to appear as Sarah C. Lin.
  - Update my display name to 'Sarah C. Lin'.
  near_goals:
  - Rename the workspace to "Sarah C. Lin".
  - Change my name to Sarah Lin-Chen
  - In General settings, set Workspace name to "Sarah C. Lin".
  - I would like my name to appear as Sarah J. Lin.
  - Update my display name to 'Sarah C. Lin' and change my photo.
- name: '21'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: General}
  - {action: type, target: Workspace name, value: Northwind HQ}
  - {action: click, target: Preferences}
  goals:
  - Change the workspace name to "Northwind HQ".
  - Call this whole workspace Northwind HQ
  - We rebranded, so Sarah's Workspace becomes Northwind HQ
  - Set Workspace name to "Northwind HQ" in the settings.
  - Rename our workspace to Northwind HQ.
  - We have rebranded, so call this workspace 'Northwind HQ'.
  near_goals:
  - Rename this page to "Northwind HQ".
  - Create a teamspace called Northwind HQ
  - Set Preferred name to "Northwind HQ" in the settings.
  - Rename our workspace to Northwind Labs.
  - We have rebranded, so call this page 'Northwind HQ'.
- name: '22'
  steps:
  - {action: type, target: Untitled, value: Start Here}
  goals:
  - Rename Getting Started to "Start Here".
  - Retitle the page I'm on as Start Here
  - The intro page's title should be Start Here
  - Change the title of the current page to "Start Here".
  - Rename the welcome page to Start Here.
  - To help newcomers, call the open page 'Start Here'.
  near_goals:
  - Create a page called "Start Here".
  - Rename Personal Home to Start Here
  - Change the title of the current page to "Begin Here".
  - Rename the roadmap page to Start Here.
  - To help newcomers, create a new page 'Start Here'.
- name: '23'
  steps:
  - {action: click, target: New Page}
  - {action: type, target: Untitled, value: Offsite Ideas}
  goals:
  - Create a new page titled "Offsite Ideas".
  - I need a blank page for Offsite Ideas
  - Click New Page and name it Offsite Ideas
  - Add a New Page with the title "Offsite Ideas".
  - I need somewhere to brainstorm, so start a page called Offsite Ideas.
  - Make a blank page and name it 'Offsite Ideas'.
  near_goals:
  - Rename Getting Started to "Offsite Ideas".
  - Add Offsite Ideas as a card on the roadmap
  - Add a New Page with the title "Offsite Agenda".
  - I need somewhere to brainstorm, so rename this page to Offsite Ideas.
  - Make a blank page, name it 'Offsite Ideas' and add it to favorites.
- name: '24'
  steps:
  - {action: type, target: Add a caption..., value: Our office view}
  goals:
  - Set the image caption on Getting Started to "Our office view".
  - The text under the picture should say Our office view
  - 'recaption the photo: Our office view'
  - Add the caption "Our office view" to the image on this page.
  - Write 'Our office view' under the picture on the open page.
  - The photo here needs a label, so caption it Our office view.
  near_goals:
  - Change the quote to "Our office view".
  - Title the page Our office view
  - Add the comment "Our office view" to the image on this page.
  - Write 'Our office team' under the picture on the open page.
  - The photo in Team Wiki needs a label, so caption it Our office view.
- name: '25'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Dark}
  - {action: click, target: Notifications}
  - {action: click, target: blue rounded full relative transition colors white absolute, row: Mobile push notifications}
  goals:
  - Switch to Dark appearance and turn off Mobile push notifications.
  - Go dark mode and stop alerts on my phone
  - No mobile pushes, and a dark theme
  - Turn Mobile push notifications off and set the appearance to Dark.
  - Enable dark mode and stop the alerts on my phone.
  - I work at night, so use the dark theme and disable mobile push.
  near_goals:
  - Switch to Dark and turn off Desktop notifications.
  - Use the light theme and stop alerts on my phone
  - Turn Mobile push notifications on and set the appearance to Dark.
  - Enable dark mode and stop the alerts on my desktop.
  - I work at night, so use the light theme and disable mobile push.
- name: '26'
  steps:
  - {action: click, target: Remove from favorites}
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Add to favorites}
  goals:
  - Remove Getting Started from favorites and add Reading Tracker.
  - Star my book tracker in place of the welcome page
  - 'Favorites: Getting Started out, Reading Tracker in'
  - Remove the current page from favorites, then add Reading Tracker to favorites.
  - Star Reading Tracker in place of the page that is open now.
  - Unfavorite this page and make my reading tracker a favorite.
  near_goals:
  - Favorite Reading Tracker and keep Getting Started there too.
  - Swap Personal Home for Reading Tracker in favorites
  - Add the current page to favorites, then remove Reading Tracker from favorites.
  - Star Team Wiki in place of the page that is open now.
  - Delete this page and make my reading tracker a favorite.
- name: '27'
  kind: compares
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: ⭐⭐⭐⭐⭐}
  - {action: click, target: ⭐⭐⭐}
  goals:
  - Change the highest-rated book's rating to three stars.
  - Knock my top-rated read down to 3 stars
  - The only five-star book should get three
  near_goals:
  - Give the book I finished first three stars.
  - Change the highest-rated book to two stars
- name: '28'
  kind: compares
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Finished, row: 📓}
  - {action: click, target: Reading, row: Steve Jobs}
  goals:
  - Set the book with the earliest Date Finished to Reading.
  - I'm rereading the book I finished longest ago, change its status
  - 'Oldest finished book: back to Reading'
  near_goals:
  - Set the most recently finished book to Reading.
  - Mark the book I finished first as Want to Read
- name: '29'
  kind: compares
  steps:
  - {action: click, target: 🗺️ Product Roadmap}
  - {action: click, target: 📊 Analytics Setup 📅 2024-12-10 Low}
  - {action: click, target: lucide ellipsis}
  - {action: click, target: Delete}
  goals:
  - Delete the roadmap item with the latest due date.
  - Trash the lowest-priority card on the roadmap
  - Whatever is due last in Product Roadmap, remove it
  near_goals:
  - Delete the roadmap item due first.
  - Duplicate the lowest-priority roadmap card
- name: '30'
  kind: compares
  steps:
  - {action: click, target: 🗺️ Product Roadmap}
  - {action: click, target: 📝 Q1 Planning 👤 1 items 📅 2024-10-15 High}
  goals:
  - Open the roadmap item with the earliest date.
  - Show me the roadmap card that's due first
  - Go into whichever Product Roadmap entry has the oldest deadline
  near_goals:
  - Open the roadmap item with the latest date.
  - Delete the roadmap card that's due first
- name: '31'
  kind: visit
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Gallery View}
  goals:
  - Open Reading Tracker in Gallery View.
  - Show my books as a gallery
  - reading tracker, gallery tab
  near_goals:
  - Open Product Roadmap in Table View.
  - Add a new gallery view to Reading Tracker
- name: '32'
  kind: visit
  steps:
  - {action: click, target: Trash}
  goals:
  - Open the Trash.
  - Show deleted pages
  - What's in the bin? Open it
  - Go to the Trash.
  - Show me the pages I have deleted.
  - I think I threw something away by mistake, so open the bin.
  near_goals:
  - Empty the Trash.
  - Open Updates
  - Empty the Trash.
  - Show me the pages I have starred.
  - I think I threw something away by mistake, so open the bin and restore it.
- name: '33'
  kind: question
  steps:
  - {action: click, target: 📚 Reading Tracker}
  goals:
  - How many books are Finished in Reading Tracker?
  - How many of my tracked books have I completed
  answer: '3'
- name: '34'
  kind: question
  steps:
  - {action: click, target: 🗺️ Product Roadmap}
  goals:
  - What is the priority of User Testing on the roadmap?
  - How important is the user testing card rated
  answer: Medium
