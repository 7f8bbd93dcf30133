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
