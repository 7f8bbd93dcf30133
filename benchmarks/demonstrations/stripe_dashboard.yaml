# Model-labelled. README.md names the application.
application: stripe_dashboard
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Test mode}
  goals:
  - Turn on Test mode.
  - Switch the dashboard over to test data
  - I want to experiment safely, enable test mode.
  - Toggle Test mode on.
  - Switch the dashboard over to test data.
  - I want to experiment safely, so enable test mode.
  near_goals:
  - Turn off Test mode.
  - Create a test payment
  - Toggle Test mode off.
  - Switch the dashboard over to live data.
  - I want to experiment safely, so enable test mode and create a payment.
- name: '2'
  steps:
  - {action: click, target: More}
  - {action: click, target: Billing}
  - {action: click, target: Mark paid}
  goals:
  - Mark invoice INV-0007 as paid.
  - BrightPath settled their open invoice, record that
  - In Billing, click Mark paid on INV-0007.
  - In Billing, mark INV-0007 paid.
  - BrightPath Education sent a check, so record their open $9.99 invoice as settled.
  - Set invoice number 7 to paid.
  near_goals:
  - Void invoice INV-0007.
  - Mark INV-0022 as paid
  - In Billing, mark INV-0009 paid.
  - BrightPath Education sent a check, so record their open $9.99 invoice as void.
  - Set invoice number 7 to paid and email the receipt.
- name: '3'
  steps:
  - {action: click, target: More}
  - {action: click, target: Billing}
  - {action: click, target: Void, row: INV-0007}
  goals:
  - Void invoice INV-0007.
  - Cancel the open $9.99 bill to BrightPath Education
  - INV-0007 was issued by mistake; void it
  - Find INV-0007 among the invoices and void it.
  - BrightPath Education's open invoice was a mistake, so annul it.
  - Cancel BrightPath's $9.99 invoice by voiding it.
  near_goals:
  - Mark INV-0007 uncollectible.
  - Cancel BrightPath Education's subscription
  - Find INV-0007 among the invoices and send it.
  - Globex Industries' open invoice was a mistake, so annul it.
  - Cancel BrightPath's $9.99 subscription.
- name: '4'
  steps:
  - {action: click, target: More}
  - {action: click, target: Billing}
  - {action: click, target: Finalize, row: INV-0020}
  goals:
  - Finalize invoice INV-0020.
  - Issue TechStart's draft bill
  - The $29.99 draft invoice is ready, finalize it.
  - Finalize the draft invoice for TechStart Inc.
  - INV-0020 is ready, so move it from draft to open.
  - Make TechStart's $29.99 draft invoice final.
  near_goals:
  - Finalize invoice INV-0021.
  - Delete TechStart's draft bill
  - Finalize the draft invoice for Globex Industries.
  - INV-0020 is ready, so move it from draft to paid.
  - Delete TechStart's $29.99 draft invoice.
- name: '5'
  steps:
  - {action: click, target: More}
  - {action: click, target: Subscriptions}
  - {action: click, target: Cancel, row: Jane Cooper}
  goals:
  - Cancel Jane Cooper's subscription.
  - End Jane's Pro Plan
  - Jane Cooper asked to stop her recurring plan.
  - Cancel the Pro Plan subscription held by Jane Cooper.
  - Jane Cooper is leaving us, so end her plan.
  - Terminate Jane's active subscription.
  near_goals:
  - Pause Jane Cooper's subscription.
  - Delete the customer Jane Cooper
  - Pause the Pro Plan subscription held by Jane Cooper.
  - Robert Fox is leaving us, so end his plan.
  - Terminate Jane's active subscription and refund her last payment.
- name: '6'
  steps:
  - {action: click, target: Products}
  - {action: click, target: Data Export Add-on Automated data export and reporting $19.99/month Active}
  - {action: click, target: Archive}
  goals:
  - Archive the product Data Export Add-on.
  - Stop selling the data export extra
  - retire the $19.99/month product
  - In Products, archive "Data Export Add-on".
  - We no longer sell the data export add-on, so deactivate it.
  - Move the $19.99/month data export product to the archive.
  near_goals:
  - Archive the product API Access.
  - Refund the Data Export Add-on payment
  - In Products, unarchive "Data Export Add-on".
  - We no longer sell the API access add-on, so deactivate it.
  - Move the $19.99/month data export product to yearly billing.
- name: '7'
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Robert Fox | robert.fox@outlook.com | $99.90 | 1 | Nov}
  - {action: click, target: Delete}
  - {action: click, target: Delete customer}
  goals:
  - Delete the customer Robert Fox.
  - Remove robert.fox@outlook.com from our customers
  - Robert Fox wants his record erased, please do so.
  - Delete Robert Fox from the customer list.
  - Remove the customer whose email is robert.fox@outlook.com.
  - Robert Fox asked to be forgotten, so erase his customer record.
  near_goals:
  - Refund Robert Fox's payment.
  - Remove mchen@protonmail.com from our customers
  - Delete Lisa Wang from the customer list.
  - Edit the customer whose email is robert.fox@outlook.com.
  - Robert Fox asked to be forgotten, so erase his subscription.
- name: '8'
  steps:
  - {action: click, target: Payments}
  - {action: click, target: '$199.00 Succeeded | One-time Setup Fee Globex Industries Dec 30,'}
  - {action: click, target: Refund}
  - {action: type, target: '199.00', value: '199'}
  - {action: click, target: Refund}
  goals:
  - Refund the full $199 setup fee payment from Globex Industries.
  - Give Globex all 199 dollars back for the one-time setup
  - 'Globex''s $199.00 charge: full refund'
  - Refund $199 on Globex Industries' One-time Setup Fee payment.
  - Give Globex back all of the $199 they paid for setup.
  - We waived the setup fee, so return the $199 payment to Globex Industries.
  near_goals:
  - Refund $99 of the setup fee payment from Globex Industries.
  - Give BrightPath all their 199 dollars back
  - Refund $99 on Globex Industries' One-time Setup Fee payment.
  - Give Globex back half of the $199 they paid for setup.
  - We waived the setup fee, so return the $199 payment to TechStart Inc.
- name: '10'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Default Currency, value: EUR - Euro}
  - {action: click, target: Save changes}
  goals:
  - Set the default currency to EUR.
  - Make euros our standard currency
  - Settings > Default Currency > EUR - Euro, then save.
  - In Settings, change Default Currency to EUR - Euro.
  - We are moving to Berlin, so make the euro our standard currency.
  - Have the business use euros by default.
  near_goals:
  - Set the default currency to GBP.
  - Pay out my balance in euros
  - In Settings, change Default Currency to GBP - British Pound.
  - We are moving to Berlin, so make the euro our standard currency and update the time zone.
  - Have the business stop using euros by default.
- name: '11'
  steps:
  - {action: click, target: Payments}
  - {action: click, target: '$149.99 Succeeded | Priority Support Dev Solutions LLC Dec 28,'}
  - {action: click, target: Refund}
  - {action: type, target: '149.99', value: '50'}
  - {action: click, target: Refund}
  goals:
  - Refund $50 of the Priority Support payment by Dev Solutions LLC.
  - Send Dev Solutions 50 dollars back from their $149.99 charge
  - Partial refund, 50, Dev Solutions LLC's Dec 28 payment.
  near_goals:
  - Refund the whole Priority Support payment by Dev Solutions LLC.
  - Charge Dev Solutions 50 dollars for Priority Support
- name: '12'
  steps:
  - {action: click, target: Create}
  - {action: click, target: Payment}
  - {action: type, target: '0.00', value: '75'}
  - {action: select, target: Customer *, value: Jane Cooper (jane.cooper@gmail.com)}
  - {action: type, target: Payment for..., value: Onboarding call}
  - {action: click, target: Create payment}
  goals:
  - Create a payment of $75 for Jane Cooper with description "Onboarding call".
  - Charge Jane 75 dollars for Onboarding call
  - 'new payment: Jane Cooper, 75, Onboarding call'
  - Create a $75 payment described as "Onboarding call" for the customer Jane Cooper.
  - Charge jane.cooper@gmail.com 75 dollars for 'Onboarding call'.
  - Take a payment from Jane Cooper with the note Onboarding call and the amount 75.
  near_goals:
  - Create an invoice of $75 for Jane Cooper with description "Onboarding call".
  - Charge Jane 57 dollars for Onboarding call
  - Create a $75 invoice described as "Onboarding call" for the customer Jane Cooper.
  - Charge jane.cooper@gmail.com 57 dollars for 'Onboarding call'.
  - Take a payment from Lisa Wang with the note Onboarding call and the amount 75.
- name: '13'
  steps:
  - {action: click, target: Create}
  - {action: click, target: Invoice}
  - {action: select, target: Customer *, value: TechStart Inc. (finance@techstart.io)}
  - {action: type, target: '0.00', value: '1200'}
  - {action: type, target: Invoice description, value: Custom integration}
  - {action: click, target: Create}
  goals:
  - Create an invoice for TechStart Inc. of $1200, described as "Custom integration".
  - Draft a 1200 dollar bill to TechStart for Custom integration
  - TechStart owes us 1200 for Custom integration. Make the invoice.
  - Create a $1200 invoice with the description "Custom integration" for TechStart Inc.
  - Draft a bill to finance@techstart.io for 'Custom integration', 1200 dollars.
  - The work is done, so draw up an invoice to TechStart for Custom integration at $1200.
  near_goals:
  - Create and finalize an invoice for TechStart Inc. of $1200, described as "Custom integration".
  - Draft a 1200 dollar bill to Acme for Custom integration
  - Create a $1200 invoice with the description "Custom migration" for TechStart Inc.
  - Draft a bill to finance@techstart.io for 'Custom integration', 2100 dollars.
  - The work is done, so draw up and finalize an invoice to TechStart for Custom integration at $1200.
- name: '14'
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Add customer}
  - {action: type, target: Customer name, value: Nadia Karim}
  - {action: type, target: customer@example.com, value: nadia@example.org}
  - {action: type, target: +1 (555) 000-0000, value: 555-0171}
  - {action: click, target: Add customer}
  goals:
  - Add a customer "Nadia Karim", email nadia@example.org, phone 555-0171.
  - Register Nadia Karim as a client (555-0171, nadia@example.org)
  - Nadia Karim just signed up - nadia@example.org / 555-0171. Put her in.
  - Add Nadia Karim as a customer with the email nadia@example.org and the phone 555-0171.
  - 'Register a new client: phone 555-0171, email nadia@example.org, name ''Nadia Karim''.'
  - Nadia Karim (nadia@example.org, 555-0171) just signed up, so create her customer record.
  near_goals:
  - Add a customer "Nadia Karim", email nadia@example.org, phone 555-0171, description "Referral".
  - Change Nadia Karim's contact details to 555-0171 and nadia@example.org
  - Add Nadia Karim as a customer with the email nadia@example.com and the phone 555-0171.
  - 'Register a new client: phone 555-0171, email nadia@example.org, name ''Nadia Karim'', description ''VIP''.'
  - Nadia Karim (nadia@example.org, 555-0171) just signed up, so update her existing customer record.
- name: '15'
  steps:
  - {action: click, target: Products}
  - {action: click, target: Add product}
  - {action: type, target: Name *, value: Audit Logs}
  - {action: type, target: '0.00', value: '240'}
  - {action: select, target: Billing interval, value: Yearly}
  - {action: click, target: Add product}
  goals:
  - Add a product "Audit Logs" priced $240, billed yearly.
  - Start selling Audit Logs at 240 a year
  - new annual product Audit Logs, $240
  - Add the product Audit Logs with a price of $240 and a yearly billing interval.
  - We are launching 'Audit Logs', so list it in the catalog at 240 dollars a year.
  - Create an annually billed $240 product called "Audit Logs".
  near_goals:
  - Add a product "Audit Logs" priced $240, billed monthly.
  - Start selling Audit Logs at 420 a year
  - Add the product Audit Logs with a price of $240 and a monthly billing interval.
  - We are launching 'Audit Logs', so list it in the catalog at 420 dollars a year.
  - Create an annually billed $240 product called "Access Logs".
- name: '16'
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Lisa Wang | lisa.wang@icloud.com | $99.90 | 1 | Dec}
  - {action: click, target: Edit}
  - {action: type, target: Email, value: lisa@wangstudio.example}
  - {action: click, target: Save changes}
  goals:
  - Change Lisa Wang's email to lisa@wangstudio.example.
  - Lisa has dropped her iCloud address and uses lisa@wangstudio.example now; update her
  - 'Edit customer Lisa Wang: email "lisa@wangstudio.example"'
  - Edit the customer Lisa Wang and set her email to lisa@wangstudio.example.
  - Replace the customer address lisa.wang@icloud.com with lisa@wangstudio.example.
  - Lisa has a new e-mail, so put 'lisa@wangstudio.example' on her record.
  near_goals:
  - Change our support email to lisa@wangstudio.example.
  - Add a customer with the email lisa@wangstudio.example
  - Edit the customer Lisa Wang and set her description to lisa@wangstudio.example.
  - Replace the customer address lisa@wangstudio.example with lisa.wang@icloud.com.
  - Jane has a new e-mail, so put 'lisa@wangstudio.example' on her record.
- name: '17'
  steps:
  - {action: click, target: Products}
  - {action: click, target: Starter Plan Essential features for individuals and small teams $9.99/month}
  - {action: click, target: Edit}
  - {action: type, target: Name, value: Basic Plan}
  - {action: click, target: Save changes}
  goals:
  - Rename the Starter Plan product to "Basic Plan".
  - Call our $9.99 tier Basic Plan instead
  - Starter Plan -> Basic Plan in the product catalog
  - Edit the product Starter Plan so that its name is Basic Plan.
  - From now on, call the $9.99/month Starter product 'Basic Plan'.
  - We are rebranding, so retitle Starter Plan as "Basic Plan".
  near_goals:
  - Rename the Pro Plan product to "Basic Plan".
  - Set the Starter Plan's description to Basic Plan
  - Edit the product Starter Plan so that its description is Basic Plan.
  - From now on, call the $9.99/month Starter product 'Base Plan'.
  - We are rebranding, so retitle Pro Plan as "Basic Plan".
- name: '18'
  steps:
  - {action: click, target: More}
  - {action: click, target: Subscriptions}
  - {action: click, target: Create subscription}
  - {action: select, target: Customer *, value: Robert Fox (robert.fox@outlook.com)}
  - {action: select, target: Product *, value: API Access ($49.99/month)}
  - {action: type, target: Quantity, value: '3'}
  - {action: click, target: Create subscription}
  goals:
  - Create a subscription for Robert Fox to API Access with quantity 3.
  - Sign Robert up for 3 seats of API Access
  - 'Subscribe Robert Fox: API Access x3.'
  - Create an API Access subscription with a quantity of 3 for the customer Robert Fox.
  - Sign robert.fox@outlook.com up for 3 seats of API Access.
  - Robert Fox wants 3 units of the $49.99/month API product, so start his subscription.
  near_goals:
  - Create a subscription for Robert Fox to API Access with quantity 1.
  - Sign Robert up for 3 seats of the Pro Plan
  - Create an API Access subscription with a quantity of 5 for the customer Robert Fox.
  - Sign robert.fox@outlook.com up for 3 seats of Priority Support.
  - Jane Cooper wants 3 units of the $49.99/month API product, so start her subscription.
- name: '19'
  steps:
  - {action: click, target: More}
  - {action: click, target: Disputes}
  - {action: click, target: Respond}
  - {action: type, target: Explain why this charge is valid..., value: The cardholder signed for delivery}
  - {action: click, target: Submit Evidence}
  goals:
  - Respond to the dispute that needs a response with "The cardholder signed for delivery".
  - 'Contest the $99.99 fraud chargeback, explaining: The cardholder signed for delivery'
  - 'Submit evidence on the fraudulent dispute: ''The cardholder signed for delivery'''
  - Submit evidence on the $99.99 dispute with the explanation "The cardholder signed for delivery".
  - Contest the fraud chargeback by stating 'The cardholder signed for delivery'.
  - 'Answer the dispute due on Jan 8 with: The cardholder signed for delivery'
  near_goals:
  - Respond to the "product not received" dispute with "The cardholder signed for delivery".
  - Accept the $99.99 fraud chargeback
  - Submit evidence on the $49.99 dispute with the explanation "The cardholder signed for delivery".
  - Accept the fraud chargeback by stating 'The cardholder signed for delivery'.
  - 'Answer the dispute due on Jan 8 with: The cardholder paid for delivery'
- name: '20'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Support Email, value: help@rocketrides.io}
  - {action: click, target: Save changes}
  goals:
  - Change the support email to help@rocketrides.io.
  - Customers should write to help@rocketrides.io for assistance; update our account
  - support address = help@rocketrides.io
  - In Settings, set Support Email to help@rocketrides.io.
  - Customers should reach support at help@rocketrides.io, so save that address.
  - Make 'help@rocketrides.io' our support contact e-mail.
  near_goals:
  - Change the support email to billing@rocketrides.io.
  - Invite help@rocketrides.io to the account
  - In Settings, set Business Name to help@rocketrides.io.
  - Customers should reach support at hello@rocketrides.io, so save that address.
  - Make 'help@rocketrides.io' our support contact e-mail and 555-0100 our support phone.
- name: '21'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Business Name, value: Rocket Rides Ltd}
  - {action: select, target: Default Currency, value: GBP - British Pound}
  - {action: click, target: Save changes}
  goals:
  - Set the business name to "Rocket Rides Ltd" and the default currency to GBP.
  - 'We moved to the UK: we''re Rocket Rides Ltd now and work in pounds'
  - 'Account details: sterling as currency, name Rocket Rides Ltd.'
  - In Settings, change Business Name to Rocket Rides Ltd and Default Currency to GBP.
  - Switch our currency to British pounds and rename the company 'Rocket Rides Ltd'.
  - 'We moved to London: call the business "Rocket Rides Ltd" and use sterling by default.'
  near_goals:
  - Set the business name to "Rocket Rides Ltd" and the default currency to EUR.
  - Only rename the business to Rocket Rides Ltd
  - In Settings, change Business Name to Rocket Rides Ltd and Default Currency to EUR.
  - Switch our currency to British pounds and rename the company 'Rocket Rides LLC'.
  - 'We moved to London: call the business "Rocket Rides Ltd", use sterling by default and change the time zone.'
- name: '22'
  steps:
  - {action: click, target: More}
  - {action: click, target: Billing}
  - {action: click, target: Finalize, row: INV-0021}
  - {action: click, target: Mark paid, row: INV-0007}
  goals:
  - Finalize INV-0021 and mark INV-0007 as paid.
  - Issue Globex's draft invoice and record BrightPath's open one as settled
  - INV-0007 got paid, note that. Also finalize the $249.98 draft.
  - Mark invoice INV-0007 paid and finalize invoice INV-0021.
  - Make Globex's draft invoice final, then record BrightPath's open one as settled.
  - Move INV-0021 from draft to open, and set the $9.99 BrightPath Education invoice to paid.
  near_goals:
  - Finalize INV-0021 and void INV-0007.
  - Issue TechStart's draft invoice and record BrightPath's open one as settled
  - Mark invoice INV-0021 paid and finalize invoice INV-0007.
  - Make Globex's draft invoice final, then record BrightPath's open one as void.
  - Move INV-0020 from draft to open, and set the $9.99 BrightPath Education invoice to paid.
- name: '23'
  steps:
  - {action: click, target: Products}
  - {action: click, target: Priority Support 24/7 dedicated support with < 1 hour response}
  - {action: click, target: Archive}
  - {action: click, target: More}
  - {action: click, target: Subscriptions}
  - {action: click, target: Cancel, row: Globex Industries}
  goals:
  - Archive the Priority Support product and cancel Globex Industries' subscription.
  - Retire the 24/7 support offering, then end Globex's plan
  - Cancel the Globex subscription; archive Priority Support too.
  - Cancel the subscription of Globex Industries and archive Priority Support.
  - Retire the 24/7 dedicated support product, then end Globex's Enterprise Plan subscription.
  - Deactivate the Priority Support product and terminate Globex's plan.
  near_goals:
  - Archive the Priority Support product and cancel Acme Corporation's subscription.
  - Retire the Enterprise Plan, then end Globex's subscription
  - Cancel the subscription of TechStart Inc. and archive Priority Support.
  - Retire the 24/7 dedicated support product, then pause Globex's Enterprise Plan subscription.
  - Reactivate the Priority Support product and terminate Globex's plan.
- name: '24'
  kind: compares
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Globex Industries | ap@globexind.com | $23997.60 | 24 | Jun}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: Key account}
  - {action: click, target: Save changes}
  goals:
  - Set the description of the customer with the highest total spent to "Key account".
  - Describe our biggest spender as Key account
  - Whoever has made the most payments gets the description Key account.
  near_goals:
  - Set the description of the customer with the lowest total spent to "Key account".
  - Describe our newest customer as Key account
- name: '25'
  kind: compares
  steps:
  - {action: click, target: Payments}
  - {action: click, target: $999.90 Succeeded | Subscription to Enterprise Plan Lisa Wang Dec}
  - {action: click, target: Refund}
  - {action: type, target: '999.90', value: '100'}
  - {action: click, target: Refund}
  goals:
  - Refund $100 of the largest payment on the first page of Payments.
  - Give 100 dollars back on the biggest of the 20 latest charges
  - Only one payment since Dec 21 is over $500. Refund 100 of it.
  near_goals:
  - Refund $100 of the most recent payment.
  - Fully refund the biggest of the 20 latest charges
- name: '26'
  kind: compares
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Marcus Johnson | marcus.j@gmail.com | $0.00 | 0 | Dec}
  - {action: click, target: Delete}
  - {action: click, target: Delete customer}
  goals:
  - Delete the most recently created customer.
  - Remove our newest client
  - The last customer to be added was a test, get rid of it.
  near_goals:
  - Delete the oldest customer.
  - Remove the client who has spent the most
- name: '27'
  kind: compares
  steps:
  - {action: click, target: Products}
  - {action: click, target: One-time Setup Fee Professional onboarding and configuration $199.00 Active |}
  - {action: click, target: Archive}
  goals:
  - Archive the product with the highest price in the list.
  - Take our priciest listed item off sale
  - One product in the list costs over $150; archive it.
  near_goals:
  - Archive the product with the lowest price in the list.
  - Duplicate our priciest listed item
- name: '28'
  kind: every
  steps:
  - {action: click, target: More}
  - {action: click, target: Billing}
  - {action: click, target: Finalize, row: INV-0020}
  - {action: click, target: Finalize}
  goals:
  - Finalize all draft invoices.
  - Issue every bill that is still a draft
  - 'No invoices should stay in Draft: finalize each.'
  near_goals:
  - Void all draft invoices.
  - Show the draft invoices
- name: '29'
  kind: compares
  steps:
  - {action: click, target: More}
  - {action: click, target: Subscriptions}
  - {action: click, target: Cancel, row: Priya Patel}
  goals:
  - Cancel the most recently created subscription.
  - End the one subscription that's still on trial
  - 'newest subscription: cancel it'
  near_goals:
  - Cancel the oldest subscription.
  - End the one subscription that's past due
- name: '30'
  kind: visit
  steps:
  - {action: click, target: Payments}
  - {action: click, target: Failed}
  goals:
  - Show failed payments.
  - Pull up the charges that didn't go through
  - Click Payments, then the Failed tab.
  - Open Payments and filter by Failed.
  - List the charges that did not go through.
  - I am chasing declines, so bring up the failed payments.
  near_goals:
  - Show refunded payments.
  - Retry the failed payments
  - Open Payments and filter by Succeeded.
  - List the payouts that did not go through.
  - I am chasing declines, so retry the failed payments.
- name: '31'
  kind: visit
  steps:
  - {action: click, target: Customers}
  - {action: type, target: Search customers..., value: Nordic}
  goals:
  - Search customers for "Nordic".
  - Look up Nordic in the client list
  - find customers named Nordic
  near_goals:
  - Search products for "Nordic".
  - Delete the Nordic customer
- name: '32'
  kind: visit
  steps:
  - {action: click, target: Balances}
  - {action: click, target: Transactions}
  goals:
  - Open the Transactions tab in Balances.
  - Show the movements on my balance
  - balance transactions
  - Go to Balances and switch to Transactions.
  - Show me the list of balance transactions.
  - I am reconciling the books, so bring up the transactions under Balances.
  near_goals:
  - Open the Payouts tab in Balances.
  - Export my balance transactions
  - Go to Balances and switch to Payouts.
  - Export the list of balance transactions.
  - I am reconciling the books, so bring up the transactions under Customers.
- name: '33'
  kind: question
  steps:
  - {action: click, target: More}
  - {action: click, target: Disputes}
  goals:
  - How many disputes are there?
  - Count our chargebacks, whatever their status
  answer: '4'
- name: '34'
  kind: question
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Lisa Wang | lisa.wang@icloud.com | $99.90 | 1 | Dec}
  goals:
  - What is Lisa Wang's phone number?
  - Which number can I call Lisa Wang on?
  answer: +1 (555) 678-9012
