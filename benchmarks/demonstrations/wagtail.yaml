# Model-labelled. README.md names the application.
application: wagtail
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Account}
  - {action: type, target: First Name*, value: Alexandra}
  - {action: type, target: Last Name*, value: Morgan}
  - {action: click, target: Save}
  goals:
  - Change my first name to "Alexandra" and last name to "Morgan".
  - My account should show me as Alexandra Morgan
  - my name -> Alexandra Morgan
  near_goals:
  - Change my first name to "Alexandra" only.
  - Add a user called Alexandra Morgan
- name: '2'
  steps:
  - {action: click, target: Account}
  - {action: select, target: Admin theme*, value: Dark}
  - {action: select, target: Density*, value: Snug}
  - {action: click, target: Save}
  goals:
  - Set my admin theme to Dark and density to Snug.
  - Give me dark mode with the tighter layout
  - In Account choose Dark and Snug, then save.
  - In my theme preferences, choose Snug density and the Dark admin theme.
  - Switch my admin to dark mode with snug spacing.
  - I work at night on a small screen, so make the interface dark and snug.
  near_goals:
  - Give me light mode with the tighter layout
  - Set my admin theme to Dark with more contrast.
  - In my theme preferences, choose Snug density and the Light admin theme.
  - Switch my admin to dark mode with default spacing.
  - I work at night on a small screen, so make the interface dark, high-contrast and snug.
- name: '3'
  steps:
  - {action: click, target: Account}
  - {action: select, target: Preferred language, value: Deutsch}
  - {action: click, target: Save}
  goals:
  - Set my preferred language to Deutsch.
  - I want the admin in German
  - switch my interface to German
  - In my account, change Preferred language to Deutsch.
  - Show me the admin interface in German.
  - I have moved to Berlin, so switch my language to German.
  near_goals:
  - I want the admin in Spanish
  - Translate the site's pages into German.
  - In my account, change Preferred language to Dansk.
  - Stop showing me the admin interface in German.
  - I have moved to Berlin, so switch my time zone to Germany's.
- name: '4'
  steps:
  - {action: click, target: Account}
  - {action: type, target: Email*, value: alex@example.org}
  - {action: click, target: Save}
  goals:
  - Change my email to alex@example.org.
  - Use "alex@example.org" as the address on my account
  - My old mailbox is closing; I'm at alex@example.org now.
  - Set the email on my account to alex@example.org.
  - I have a new address, "alex@example.org"; update my profile.
  - Use 'alex@example.org' as my e-mail from now on.
  near_goals:
  - Change Joan Bell's email to alex@example.org.
  - Use "alex.e@example.org" as the address on my account
  - Set the email on my account to alex@example.com.
  - John Bellamy has a new address, "alex@example.org"; update that profile.
  - Use 'alex@example.org' as my username from now on.
- name: '5'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Redirects}
  - {action: click, target: Add redirect}
  - {action: type, target: Redirect from*, value: /shop}
  - {action: type, target: Redirect to any URL, value: 'https://example.org/store'}
  - {action: click, target: Create}
  goals:
  - Add a redirect from /shop to https://example.org/store.
  - Permanently send visitors of /shop on to https://example.org/store
  - 'new redirect: "/shop" -> "https://example.org/store"'
  - Create a permanent redirect from /shop to https://example.org/store.
  - Forward visitors to https://example.org/store when they open /shop.
  - The store has moved, so point '/shop' at 'https://example.org/store'.
  near_goals:
  - Add a temporary redirect from /shop to https://example.org/store.
  - 'new redirect: "/gifts" -> "https://example.org/store"'
  - Create a temporary redirect from /shop to https://example.org/store.
  - Forward visitors to https://example.org/store when they open /shopping.
  - The store has moved, so point '/shop' at 'https://example.org/outlet'.
- name: '6'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Redirects}
  - {action: click, target: Add redirect}
  - {action: type, target: Redirect from*, value: /summer}
  - {action: check, target: Permanent, value: 'off'}
  - {action: type, target: Redirect to any URL, value: 'https://example.org/events'}
  - {action: click, target: Create}
  goals:
  - Add a redirect from /summer to https://example.org/events with Permanent off.
  - Temporarily forward /summer to https://example.org/events
  - Just for now, /summer should lead to https://example.org/events, so make a non-permanent redirect.
  - Create a redirect from /summer to https://example.org/events and untick Permanent.
  - Temporarily forward /summer to https://example.org/events.
  - Set up a non-permanent redirect that sends people to "https://example.org/events" from "/summer".
  near_goals:
  - Permanently forward /summer to https://example.org/events
  - Delete the temporary redirect from /summer to https://example.org/events.
  - Create a redirect from /summer to https://example.org/events and tick Permanent.
  - Temporarily forward /winter to https://example.org/events.
  - Delete the non-permanent redirect that sends people to "https://example.org/events" from "/summer".
- name: '7'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Collections}
  - {action: click, target: Add a collection}
  - {action: type, target: Name, value: Press photos}
  - {action: click, target: Create}
  goals:
  - Add a collection named "Press photos".
  - We need a Press photos collection for our media
  - 'Settings > Collections: create Press photos'
  - Create the collection Press photos.
  - We need a place for media images, so set up a collection called 'Press photos'.
  - Add "Press photos" to the collections.
  near_goals:
  - Add a group named "Press photos".
  - Delete the Press photos collection
  - Create the group Press photos.
  - We need a place for media images, so set up a collection called 'Press videos'.
  - Remove "Press photos" from the collections.
- name: '8'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Groups}
  - {action: click, target: Add a group}
  - {action: type, target: Name*, value: Volunteers}
  - {action: click, target: Create}
  goals:
  - Add a group named "Volunteers".
  - Set up a Volunteers user group
  - 'new group: Volunteers'
  - Create a new group with the name Volunteers.
  - Set up a user group called 'Volunteers'.
  - Our helpers need their own group, so make one named "Volunteers".
  near_goals:
  - Add a collection named "Volunteers".
  - Set up a Volunteers user group that can access the admin
  - Create a new collection with the name Volunteers.
  - Delete a user group called 'Volunteers'.
  - Our helpers need their own group, so make one named "Volunteers" and add Joan Bell to it.
- name: '9'
  steps:
  - {action: click, target: Documents}
  - {action: click, target: Price list}
  - {action: type, target: Title, value: Admission fees}
  - {action: click, target: Save}
  goals:
  - Change the title of the document "Price list" to "Admission fees".
  - The fees.txt document should be called Admission fees
  - rename the price list to Admission fees
  near_goals:
  - Change the title of the document "School pack" to "Admission fees".
  - tag the price list with Admission fees
- name: '11'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: John Bellamy}
  - {action: type, target: Email, value: john.b@example.org}
  - {action: click, target: Save}
  goals:
  - Change John Bellamy's email to john.b@example.org.
  - User jbellamy has a new address, john.b@example.org
  - John's email is now "john.b@example.org", update his account.
  - Set the email of the user John Bellamy to john.b@example.org.
  - Update jbellamy's e-mail address to "john.b@example.org".
  - Bellamy's mail is bouncing; replace the address with 'john.b@example.org'.
  near_goals:
  - Change Joan Bell's email to john.b@example.org.
  - Change jbellamy's username to john.b@example.org
  - Set the email of the user Joan Bell to john.b@example.org.
  - Update jbellamy's username to "john.b@example.org".
  - Bellamy's mail is bouncing; replace the address with 'john.d@example.org'.
- name: '12'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: Martin Reid}
  - {action: check, target: Active, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off Active for the user Martin Reid.
  - Martin has left, deactivate his account
  - disable mreid
  - Mark the user Martin Reid as not active.
  - Martin has left the museum, so deactivate that account.
  - Disable the login for mreid.
  near_goals:
  - disable mreyes
  - Delete the user Martin Reid.
  - Mark the user Marta Reyes as not active.
  - Martin has left the museum, so delete that account.
  - Enable the login for mreid.
- name: '13'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: Marta Reyes}
  - {action: type, target: Last Name, value: Reyes-Cole}
  - {action: click, target: Save}
  goals:
  - Change Marta Reyes's last name to "Reyes-Cole".
  - Marta got married; her surname is now Reyes-Cole
  - 'mreyes: last name Reyes-Cole'
  - Set the Last Name of the user Marta Reyes to Reyes-Cole.
  - Marta got married, so update the surname to 'Reyes-Cole'.
  - The family name on the mreyes account should read "Reyes-Cole".
  near_goals:
  - 'mreid: last name Reyes-Cole'
  - Change Marta Reyes's username to "Reyes-Cole".
  - Set the First Name of the user Marta Reyes to Reyes-Cole.
  - Marta got married, so update the surname to 'Cole-Reyes'.
  - The family name on the mreid account should read "Reyes-Cole".
- name: '16'
  steps:
  - {action: click, target: 20 Pages created in Harbour Museum}
  - {action: click, target: Visit}
  - {action: type, target: Title, value: Plan your visit}
  - {action: click, target: Save draft}
  goals:
  - Change the title of the page Visit to "Plan your visit" and save it as a draft.
  - Retitle the Visit page Plan your visit, but don't publish yet
  - 'draft a new heading for Visit: ''Plan your visit'''
  - Retitle the Visit page "Plan your visit" and save the draft.
  - Without publishing, rename the Visit page to Plan your visit.
  - Save a draft of Visit with the heading 'Plan your visit'.
  near_goals:
  - Change the title of the page Visit to "Plan your visit" and publish it.
  - Add a draft page called Plan your visit under Visit
  - Retitle the Visit page "Plan your visit" and publish it.
  - Without publishing, rename the News page to Plan your visit.
  - Save a draft of Visit with the heading 'Plan your trip'.
- name: '18'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: Joan Bell}
  - {action: click, target: Roles}
  - {action: check, target: Administrator, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Make Joan Bell an Administrator.
  - Give jbell full admin rights
  - Open Joan Bell in Users, tick Administrator under Roles and save.
  - Tick Administrator in Joan Bell's roles.
  - Grant jbell full admin access.
  - Joan now runs the site, so promote that account to administrator.
  near_goals:
  - Make John Bellamy an Administrator.
  - Take away jbell's admin rights
  - Untick Administrator in Joan Bell's roles.
  - Grant jbellamy full admin access.
  - Joan now runs the site, so promote that account to moderator.
- name: '19'
  kind: question
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  goals:
  - How many users are there?
  - What's the number of accounts in the CMS
  answer: '5'
- name: '20'
  kind: visit
  steps:
  - {action: click, target: 20 Pages created in Harbour Museum}
  - {action: click, target: Explore child pages of 'News'}
  goals:
  - Explore the child pages of News.
  - List the articles in the news section
  - show what's under News
  - Show the child pages under News.
  - I want to browse the subpages of the News section.
  - List the pages inside News on Harbour Museum.
  near_goals:
  - Explore the child pages of Events.
  - Add an article to the news section
  - Show the child pages under Visit.
  - I want to reorder the subpages of the News section.
  - Add a page inside News on Harbour Museum.
- name: '21'
  steps:
  - {action: click, target: Account}
  - {action: select, target: Contrast*, value: More contrast}
  - {action: click, target: Save}
  goals:
  - Set my contrast to More contrast.
  - The admin is hard to read, turn the contrast up for me
  - high contrast please
  - In my theme preferences, choose More contrast.
  - The text is hard to read, so increase the contrast of my admin interface.
  - Turn on the higher-contrast display for my account.
  near_goals:
  - Set my admin theme to Dark.
  - Put my contrast back to the system default
  - In my theme preferences, choose Snug density.
  - The text is hard to read, so decrease the contrast of my admin interface.
  - Turn on the higher-contrast display and dark mode for my account.
- name: '22'
  kind: visit
  steps:
  - {action: click, target: Snippets}
  - {action: click, target: Staff members}
  goals:
  - Open the Staff members snippets.
  - Show the list of staff members
  - Click Snippets, then Staff members.
  - Go to Staff members under Snippets.
  - Show me the list of staff member snippets.
  - I would like to look through the staff entries in Snippets.
  near_goals:
  - Add a staff member
  - Open the list of user groups.
  - Go to Users under Settings.
  - Show me the list of sponsor snippets.
  - I would like to delete the staff entries in Snippets.
- name: '101'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: Joan Bell}
  - {action: type, target: Last Name, value: Hartley}
  - {action: click, target: Save}
  goals:
  - Change Joan Bell's last name to "Hartley".
  - The user jbell has the surname Hartley now; update it
  - Joan got married last week. Make her family name Hartley, keeping her username.
  - 'Users > Joan Bell: last name "Hartley"'
  near_goals:
  - The user jbellamy has the surname Hartley now; update it
  - Joan got married last week. Make her family name Hartley, and her username jhartley.
  - 'Users > Joan Bell: first name "Hartley"'
- name: '102'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: John Bellamy}
  - {action: type, target: Last Name, value: Hartley}
  - {action: click, target: Save}
  goals:
  - Set the Last Name of the user John Bellamy to Hartley.
  - Correct John's surname to "Hartley"
  - HR says we got jbellamy's family name wrong, it's "Hartley". Please fix it.
  - John Bellamy becomes John Hartley, still active
  near_goals:
  - Correct Joan's surname to "Hartley"
  - HR says we got my family name wrong, it's "Hartley". Please fix it.
  - John Bellamy becomes John Hartley, and inactive
- name: '103'
  steps:
  - {action: click, target: Account}
  - {action: type, target: Last Name*, value: Hartley}
  - {action: click, target: Save}
  goals:
  - In my Account, change Last Name to "Hartley".
  - My surname is Hartley, put that on my profile
  - '"Editor" is my job and not my name! Make me Alex Hartley.'
  - 'own last name: "Hartley"'
  near_goals:
  - Joan's surname is Hartley, put that on her profile
  - In my Account, change First Name to "Hartley".
  - '"Editor" is my job and not my name! Make me Alexa Hartley.'
- name: '104'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: Marta Reyes}
  - {action: check, target: Active, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick Active for the user Marta Reyes.
  - Stop Marta from logging in
  - mreyes is on a year's leave. Suspend the account but don't delete it.
  - deactivate Marta Reyes
  near_goals:
  - Stop Martin from logging in
  - mreyes has left for good. Delete the account.
  - reactivate Marta Reyes
- name: '105'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: Marta Reyes}
  - {action: click, target: Roles}
  - {action: check, target: Administrator, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Give Marta Reyes the Administrator role.
  - Marta should have full access to everything
  - Someone must manage users while I'm away; make mreyes an admin.
  - Please promote Marta Reyes to superuser.
  near_goals:
  - Give Marta Reyes the Moderators role.
  - Martin should have full access to everything
  - Someone must manage users while I'm away; make mreyes an admin and a moderator.
- name: '106'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: Marta Reyes}
  - {action: click, target: Roles}
  - {action: check, target: Moderators, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add Marta Reyes to the Moderators group.
  - Let Marta moderate
  - Reviews are piling up, so make mreyes a moderator, though not an admin.
  - 'Reyes: tick Moderators'
  near_goals:
  - Add Marta Reyes to the Editors group.
  - Reviews are piling up, so make mreid a moderator, though not an admin.
  - 'Reyes: untick Moderators'
- name: '107'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Users}
  - {action: click, target: Martin Reid}
  - {action: click, target: Roles}
  - {action: check, target: Moderators, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Put Martin Reid in the Moderators group.
  - Make mreid one of the people who moderate
  - Martin will be checking Marta's articles, so he needs the moderator role.
  - moderator role for Martin, please
  near_goals:
  - Marta will be checking Martin's articles, so she needs the moderator role.
  - administrator role for Martin, please
  - Take Martin Reid out of the Moderators group.
- name: '108'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Redirects}
  - {action: click, target: /friends}
  - {action: type, target: Redirect to any URL, value: 'https://example.org/members'}
  - {action: click, target: Save}
  goals:
  - Edit the /friends redirect to go to "https://example.org/members".
  - People who visit /friends should end up at https://example.org/members
  - The join-us page is gone. Point the redirect that used it at https://example.org/members instead.
  - '/friends: target "https://example.org/members", still permanent'
  near_goals:
  - People who visit /friends-news should end up at https://example.org/members
  - The letters page is gone. Point the redirect that used it at https://example.org/members instead.
  - '/friends: target "https://example.org/members", temporary'
- name: '109'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Redirects}
  - {action: click, target: /friends-news}
  - {action: type, target: Redirect to any URL, value: 'https://example.org/members'}
  - {action: click, target: Save}
  goals:
  - Change the URL of the /friends-news redirect to https://example.org/members
  - Forward the friends' news link to "https://example.org/members" from now on
  - Newsletters moved, so /friends-news must lead to "https://example.org/members". Leave /friends alone.
  - repoint the redirect that goes to letters at https://example.org/members
  near_goals:
  - Newsletters moved, so /friends must lead to "https://example.org/members". Leave /friends-news alone.
  - Change the URL of the /friends-news redirect to https://example.org/news
  - repoint both friends redirects at https://example.org/members
- name: '110'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Redirects}
  - {action: click, target: /tickets}
  - {action: check, target: Permanent, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick Permanent on the /tickets redirect.
  - Make the /tickets forward a temporary one
  - We may change booking provider soon, so /tickets shouldn't be permanent. Keep its target.
  - 'the redirect to example.org/book: 302 rather than 301'
  near_goals:
  - Make the /tickets-2019 forward a temporary one
  - We are changing booking provider soon, so /tickets should be deleted.
  - 'the redirect to example.org/book: 301 rather than 302'
- name: '111'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Redirects}
  - {action: click, target: /tickets-2019}
  - {action: check, target: Permanent, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Make the /tickets-2019 redirect not permanent.
  - The old 2019 ticket link should only forward temporarily
  - The archive is being rebuilt; switch the redirect that leads there to temporary.
  - '/tickets-2019: Permanent off'
  near_goals:
  - '/tickets: Permanent off'
  - The old 2019 ticket link should no longer forward at all
  - The archive is being rebuilt; switch the redirect that leads there to temporary and point it at /friends.
- name: '112'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Redirects}
  - {action: click, target: /tickets}
  - {action: type, target: Redirect from*, value: /booking}
  - {action: click, target: Save}
  goals:
  - Edit the /tickets redirect so that Redirect from is "/booking".
  - Our short link /tickets should be spelled /booking instead
  - The posters say /booking. Change the source of the /tickets redirect to that, with the same destination.
  - rename redirect /tickets to "/booking"
  near_goals:
  - Edit the /tickets redirect so that Redirect to is "/booking".
  - The posters say /booking. Add that beside the /tickets redirect, with the same destination.
  - rename redirect /tickets-2019 to "/booking"
- name: '113'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Redirects}
  - {action: click, target: Add redirect}
  - {action: type, target: Redirect from*, value: /booking}
  - {action: type, target: Redirect to any URL, value: 'https://example.org/book'}
  - {action: click, target: Create}
  goals:
  - Add a redirect from "/booking" to "https://example.org/book".
  - Set up a short link so that /booking takes people to https://example.org/book
  - Visitors keep guessing /booking. Forward it to https://example.org/book too, keeping /tickets.
  - 'new permanent redirect: "/booking" to "https://example.org/book"'
  near_goals:
  - 'new temporary redirect: "/booking" to "https://example.org/book"'
  - Visitors keep guessing /booking. Forward it to https://example.org/book, removing /tickets.
  - Add a redirect from "/book" to "https://example.org/booking".
- name: '114'
  steps:
  - {action: click, target: Documents}
  - {action: click, target: Floor plan}
  - {action: type, target: Title, value: Gallery map}
  - {action: click, target: Save}
  goals:
  - Change the title of the document Floor plan to "Gallery map".
  - Call the plan-v4.txt file Gallery map in the library
  - Visitors find the name dull. Retitle the regular floor plan Gallery map, not the large print one.
  - doc Floor plan, new title "Gallery map"
  near_goals:
  - Call the plan-v2-lp.txt file Gallery map in the library
  - Visitors find the name dull. Retitle the regular floor plan Gallery map, and the large print one too.
  - doc Floor plan, new tag "Gallery map"
- name: '115'
  steps:
  - {action: click, target: Documents}
  - {action: click, target: Floor plan (large print)}
  - {action: type, target: Title, value: Gallery map}
  - {action: click, target: Save}
  goals:
  - Retitle the document Floor plan (large print) as Gallery map.
  - The big-type version of the plan should be named "Gallery map"
  - We hand the large print plan to everyone now, so rename it "Gallery map".
  - 'plan-v2-lp.txt title: Gallery map'
  near_goals:
  - 'plan-v4.txt title: Gallery map'
  - The big-type version of the plan should be named "Gallery guide"
  - We hand the large print plan to everyone now, so tag it "Gallery map".
- name: '116'
  steps:
  - {action: click, target: Documents}
  - {action: click, target: School pack}
  - {action: type, target: Title, value: Learning}
  - {action: click, target: Save}
  goals:
  - Change the School pack document's title to "Learning".
  - Rename the file for schools to Learning
  - Families use ks2.txt as well, so call it Learning. The file itself stays.
  - School pack should be listed as "Learning", thanks
  near_goals:
  - Add the tag "Learning" to the School pack document.
  - Rename the price list to Learning
  - Families use ks2.txt as well, so move it to a collection called Learning. The file itself stays.
- name: '117'
  steps:
  - {action: click, target: Documents}
  - {action: click, target: School pack}
  - {action: type, target: Tags, value: Learning}
  - {action: press, target: Tags, value: Enter}
  - {action: click, target: Save}
  goals:
  - Add the tag Learning to the School pack document.
  - Label the schools' download with the keyword "Learning"
  - Teachers can't find ks2.txt. Tag it "Learning" and keep its title.
  - 'School pack tags: Learning'
  near_goals:
  - 'School pack title: Learning'
  - Label the fees download with the keyword "Learning"
  - Teachers can't find ks2.txt. Tag it "Learning" and "Schools" and keep its title.
- name: '118'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Collections}
  - {action: click, target: Add a collection}
  - {action: type, target: Name, value: Learning}
  - {action: click, target: Create}
  goals:
  - Add a collection named "Learning".
  - Make a Learning folder for our images and documents
  - The school pack will need a home later; for now just create the collection Learning.
  - new collection "Learning" under Root
  near_goals:
  - Add a group named "Learning".
  - The school pack needs a home; create the collection Learning and move it there.
  - new collection "Lending" under Root
- name: '119'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Groups}
  - {action: click, target: Add a group}
  - {action: type, target: Name*, value: Learning}
  - {action: click, target: Create}
  goals:
  - Create a group called Learning.
  - Set up a "Learning" team that I can put users in later
  - The education staff will get their own permissions. Start with an empty user group, "Learning".
  - add user group Learning
  near_goals:
  - Create a collection called Learning.
  - Set up a "Learning" team and put Marta in it
  - rename user group Editors to Learning
- name: '120'
  steps:
  - {action: click, target: 20 Pages created in Harbour Museum}
  - {action: click, target: Events}
  - {action: type, target: Title*, value: Coming up}
  - {action: click, target: Save draft}
  goals:
  - Change the Events page's title to "Coming up" and save a draft.
  - Rename Events to Coming up, but don't put it live yet
  - The director wants to see it first, so just draft Coming up as the new heading of the Events page.
  - 'draft only: Events title "Coming up"'
  near_goals:
  - Change the Events page's title to "Coming up" and publish it.
  - Rename News to Coming up, but don't put it live yet
  - 'draft only: Events summary "Coming up"'
- name: '121'
  steps:
  - {action: click, target: 20 Pages created in Harbour Museum}
  - {action: click, target: Events}
  - {action: type, target: Summary, value: Coming up}
  - {action: click, target: Save draft}
  goals:
  - Set the Summary of the Events page to Coming up and save as draft.
  - Draft "Coming up" as the blurb for Events
  - Events needs a shorter intro. Make its summary "Coming up", unpublished, keeping the title.
  - 'Events summary: Coming up (draft)'
  near_goals:
  - Draft "Coming up" as the blurb for News
  - Set the Title of the Events page to Coming up and save as draft.
  - 'Events summary: Coming up (publish)'
- name: '122'
  steps:
  - {action: click, target: 20 Pages created in Harbour Museum}
  - {action: click, target: News}
  - {action: type, target: Summary, value: Coming up}
  - {action: click, target: Save draft}
  goals:
  - Save a draft of the News page with the Summary "Coming up".
  - The short description of News should read Coming up; don't go live
  - We'll be announcing events there, so draft Coming up as the summary of News.
  - News page, summary "Coming up", save draft
  near_goals:
  - We'll be announcing news there, so draft Coming up as the summary of Events.
  - The short description of News should read Coming up; put it live
  - News page, title tag "Coming up", save draft
- name: '123'
  steps:
  - {action: click, target: 20 Pages created in Harbour Museum}
  - {action: click, target: Events}
  - {action: type, target: Title*, value: Coming up}
  - {action: click, target: More actions}
  - {action: click, target: Publish}
  goals:
  - Change the title of Events to "Coming up" and publish.
  - Rename the Events page Coming up so visitors see it right away
  - 'The director has signed it off: Events is now called Coming up. Put that live, same slug.'
  - publish Events under the title "Coming up"
  near_goals:
  - Rename the Events page Coming up so visitors don't see it yet
  - Change the title of Events to "Coming up" and submit for moderation.
  - publish Visit under the title "Coming up"
- name: '124'
  steps:
  - {action: click, target: 20 Pages created in Harbour Museum}
  - {action: click, target: Events}
  - {action: click, target: Promote}
  - {action: type, target: Slug, value: whats-on}
  - {action: click, target: Save draft}
  goals:
  - Set the Events page's slug to "whats-on" and save the draft.
  - Draft a change so that the web address of Events ends in whats-on
  - The leaflet prints a different URL. Give Events the slug whats-on as a draft; its title stays.
  - Events > Promote > slug "whats-on", not published yet
  near_goals:
  - Set the News page's slug to "whats-on" and save the draft.
  - Add a redirect so that whats-on leads to Events
  - Events > Promote > slug "whats-on", published now
- name: '125'
  steps:
  - {action: click, target: 20 Pages created in Harbour Museum}
  - {action: click, target: Events}
  - {action: click, target: Promote}
  - {action: type, target: Title tag, value: Coming up}
  - {action: click, target: Save draft}
  goals:
  - Set the Title tag of Events to Coming up and save a draft.
  - Search engines should list the Events page as "Coming up"; keep it as a draft
  - We rank badly. Draft "Coming up" as the SEO title for Events without changing the visible heading.
  - Events title tag = Coming up, draft
  near_goals:
  - Set the Meta description of Events to Coming up and save a draft.
  - We rank badly. Draft "Coming up" as the visible heading for Events without changing the SEO title.
  - News title tag = Coming up, draft
- name: '126'
  steps:
  - {action: click, target: Snippets}
  - {action: click, target: Staff members}
  - {action: click, target: 'Tom Oakley, Shop manager'}
  - {action: type, target: Role, value: Volunteer lead}
  - {action: click, target: Save}
  goals:
  - Change staff member Tom Oakley's role to "Volunteer lead".
  - 'Our shop manager has a new job title: Volunteer lead'
  - Oakley moves out of the shop on Monday. List him as Volunteer lead, same extension.
  - Tom Oakley role "Volunteer lead"
  near_goals:
  - 'Our boatbuilder has a new job title: Volunteer lead'
  - Oakley moves out of the shop on Monday. List him as Volunteer lead, extension 412.
  - Tom Oakley role "Volunteer"
- name: '127'
  steps:
  - {action: click, target: Snippets}
  - {action: click, target: Staff members}
  - {action: click, target: 'Tom Okafor, Boatbuilder'}
  - {action: type, target: Role, value: Volunteer lead}
  - {action: click, target: Save}
  goals:
  - Set the Role of Tom Okafor to Volunteer lead.
  - The Tom who builds boats is now our "Volunteer lead"; update the staff list
  - The workshop has closed, so change Okafor's position to "Volunteer lead".
  - 'staff: Boatbuilder becomes Volunteer lead'
  near_goals:
  - Set the Role of Tom Oakley to Volunteer lead.
  - The Tom who runs the shop is now our "Volunteer lead"; update the staff list
  - 'staff: Archivist becomes Volunteer lead'
- name: '128'
  steps:
  - {action: click, target: Snippets}
  - {action: click, target: Staff members}
  - {action: click, target: Add staff member}
  - {action: type, target: Name, value: Tom Olsen}
  - {action: type, target: Role, value: Volunteer lead}
  - {action: type, target: Phone extension, value: '412'}
  - {action: click, target: Save}
  goals:
  - 'Add a staff member: name "Tom Olsen", role "Volunteer lead", phone extension 412.'
  - Put our new Volunteer lead, Tom Olsen, in the staff directory on 412
  - Yet another Tom starts today. List Tom Olsen as Volunteer lead, ext. 412.
  - new staff snippet "Tom Olsen" / "Volunteer lead" / 412
  near_goals:
  - Put our new Volunteer lead, Tom Olsen, in the staff directory on 421
  - Yet another Tom starts today. Replace Tom Oakley with Tom Olsen as Volunteer lead, ext. 412.
  - new user account "Tom Olsen" / "Volunteer lead" / 412
- name: '129'
  steps:
  - {action: click, target: Snippets}
  - {action: click, target: Staff members}
  - {action: click, target: 'Tom Oakley, Shop manager'}
  - {action: type, target: Name, value: Tom Olsen}
  - {action: click, target: Save}
  goals:
  - Change the name of staff member Tom Oakley to "Tom Olsen".
  - The shop manager is really called Tom Olsen; fix his entry
  - Oakley took his wife's name, so show him as Tom Olsen. His role stays.
  - 'staff list: Tom Oakley is now "Tom Olsen"'
  near_goals:
  - The boatbuilder is really called Tom Olsen; fix his entry
  - Add a staff member "Tom Olsen" beside Tom Oakley.
  - Oakley took his wife's name, so show him as Tom Olsen. His role becomes Volunteer lead.
- name: '130'
  steps:
  - {action: click, target: Account}
  - {action: check, target: 'Keyboard shortcuts #1', value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick Keyboard shortcuts in my account.
  - Switch off Wagtail's hotkeys for me
  - They clash with my screen reader, so disable the keyboard shortcuts.
  - no keyboard shortcuts please
  near_goals:
  - Switch on Wagtail's hotkeys for me
  - They clash with my screen reader, so disable the keyboard shortcuts and raise the contrast.
  - no email notifications please
- name: '131'
  steps:
  - {action: click, target: Account}
  - {action: select, target: Admin theme*, value: Light}
  - {action: click, target: Save}
  goals:
  - Set my Admin theme to Light.
  - Always give me the bright interface, whatever my computer uses
  - Dark mode is hard to read in the gallery; use the light theme for me.
  - theme light, density as it is
  near_goals:
  - Set my Admin theme to Dark.
  - Always match the interface to whatever my computer uses
  - theme light, density snug
