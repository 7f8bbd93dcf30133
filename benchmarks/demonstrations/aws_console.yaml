# Model-labelled. README.md names the application.
application: aws_console
demonstrations:
- name: '1'
  steps:
  - {action: click, target: EC2}
  - {action: click, target: apbw}
  - {action: click, target: Instance state, row: Instances (5)}
  - {action: click, target: Stop}
  goals:
  - Stop the EC2 instance Dev-Test-Box.
  - Power down the dev test server for now
  - In EC2 tick the instance at 3.92.55.12, then Instance state > Stop.
  - In EC2, stop Dev-Test-Box.
  - Nobody is using the dev test server, so power it off.
  - Switch off the instance with the IP address 3.92.55.12.
  near_goals:
  - Terminate the EC2 instance Dev-Test-Box.
  - Stop the dev-test-db database
  - In EC2, terminate Dev-Test-Box.
  - Nobody is using the batch processor server, so power it off.
  - Switch on the instance with the IP address 3.92.55.12.
- name: '2'
  steps:
  - {action: click, target: EC2}
  - {action: click, target: h4xf}
  - {action: click, target: Instance state, row: Instances (5)}
  - {action: click, target: Start}
  goals:
  - Start the instance Worker-Node-Alpha.
  - Boot the EC2 machine that's stopped
  - We need the m5.large worker running again.
  - In EC2, start Worker-Node-Alpha.
  - Power on the m5.large instance in us-east-1b.
  - We need more capacity, so bring up the stopped Alpha worker node.
  near_goals:
  - Stop the instance Worker-Node-Alpha.
  - Launch a new m5.large instance
  - In EC2, start Worker-Node-Beta.
  - Power off the m5.large instance in us-east-1b.
  - We need more capacity, so clone the stopped Alpha worker node.
- name: '3'
  steps:
  - {action: click, target: EC2}
  - {action: click, target: 5rw7}
  - {action: click, target: Instance state, row: Instances (5)}
  - {action: click, target: Terminate}
  goals:
  - Terminate Web-Server-01.
  - Permanently destroy the instance at 54.123.45.67
  - The web server is decommissioned, terminate it in EC2.
  - Terminate the EC2 instance named Web-Server-01.
  - We have retired Web-Server-01, so destroy it for good.
  - Permanently delete the server at 54.123.45.67.
  near_goals:
  - Reboot Web-Server-01.
  - Permanently destroy the instance at 52.87.123.45
  - Terminate the EC2 instance named Web-Server-02.
  - We have retired Web-Server-01, so stop it for now.
  - Permanently delete the key pair of the server at 54.123.45.67.
- name: '4'
  steps:
  - {action: click, target: RDS}
  - {action: click, target: dev-test-db, row: dev-test-db}
  - {action: click, target: Start}
  goals:
  - Start the RDS database dev-test-db.
  - Bring the stopped MySQL database back up
  - 'rds: start dev-test-db'
  near_goals:
  - Delete the RDS database dev-test-db.
  - Start the Dev-Test-Box instance
- name: '5'
  steps:
  - {action: click, target: N. Virginia}
  - {action: click, target: Europe (Frankfurt) eu-central-1}
  goals:
  - Switch the region to Europe (Frankfurt).
  - Point the console at eu-central-1
  - I want to work in the German region.
  - Change the region to eu-central-1.
  - Move my console from N. Virginia to Frankfurt.
  - Our customers are in Europe, so select the Frankfurt region.
  near_goals:
  - Switch the region to Europe (Ireland).
  - Move my buckets to eu-central-1
  - Change the region to eu-west-1.
  - Move my console from Frankfurt to N. Virginia.
  - Our customers are in Europe, so select the Frankfurt region and launch an instance.
- name: '6'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread count on the bell
  - seen all the console alerts, mark them read
  - Open Notifications and mark all as read.
  - I have seen all three alerts, so flag them as read.
  - Set every unread notification to read.
  near_goals:
  - Delete all notifications.
  - Mark only the budget alert as read
  - Open Notifications and mark all as unread.
  - I have seen all three alerts, so delete them.
  - Set only the budget notification to read.
- name: '7'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: text aws disabled hover error flex shrink lucide, row: Budget alert}
  goals:
  - Dismiss the Budget alert notification.
  - Remove the notice about reaching 80% of my budget
  - I know about the spending warning, take it out of my notifications.
  - Dismiss the notification titled "Budget alert".
  - Get rid of the notice that costs have reached 80% of the budget.
  - I know about the spending, so remove the budget warning from my notifications.
  near_goals:
  - Dismiss the CloudWatch Alarm notification.
  - Delete my $250 budget
  - Dismiss the notification titled "CloudWatch Alarm".
  - Mark as read the notice that costs have reached 80% of the budget.
  - I know about the spending, so remove the budget warning and all others from my notifications.
- name: '8'
  steps:
  - {action: click, target: S3}
  - {action: click, target: sf6p}
  - {action: click, target: Delete}
  goals:
  - Delete the bucket logs-archive-2024.
  - Remove the S3 bucket holding the 2024 log archive
  - logs-archive-2024 isn't needed any more; drop it from S3.
  - In S3, delete logs-archive-2024.
  - We no longer need the 2024 log archive bucket, so remove it.
  - Get rid of the storage bucket "logs-archive-2024".
  near_goals:
  - Empty the bucket logs-archive-2024.
  - Remove the company backups bucket
  - In S3, delete logs-archive-2023.
  - We no longer need the 2024 log archive bucket, so empty it.
  - Get rid of one file in the storage bucket "logs-archive-2024".
- name: '9'
  steps:
  - {action: click, target: S3}
  - {action: click, target: Create bucket}
  - {action: type, target: my-new-bucket, value: invoice-exports}
  - {action: click, target: Create bucket}
  goals:
  - Create an S3 bucket named "invoice-exports".
  - I need new object storage called invoice-exports
  - new bucket invoice-exports
  - Create a bucket with the bucket name invoice-exports.
  - Accounting needs storage, so set up a new S3 bucket called 'invoice-exports'.
  - Add "invoice-exports" to our S3 buckets.
  near_goals:
  - Create an S3 bucket named "invoice-exports" with versioning enabled.
  - Create a Lambda function called invoice-exports
  - Create a bucket with the bucket name invoice-imports.
  - Accounting needs storage, so set up a new S3 bucket called 'invoice-exports' with versioning on.
  - Remove "invoice-exports" from our S3 buckets.
- name: '10'
  steps:
  - {action: click, target: Lambda}
  - {action: click, target: Create function}
  - {action: type, target: my-function, value: send-receipts}
  - {action: select, target: Runtime, value: python3.12}
  - {action: click, target: Create function}
  goals:
  - Create a Lambda function "send-receipts" with the runtime python3.12.
  - Set up a serverless function send-receipts on Python 3.12
  - lambda send-receipts, python3.12, from scratch
  near_goals:
  - Create a Lambda function "send-receipts" with the runtime python3.11.
  - Set up a Python 3.12 function send-receipts on arm64
- name: '11'
  steps:
  - {action: click, target: Lambda}
  - {action: click, target: Create function}
  - {action: type, target: my-function, value: thumbnail-worker}
  - {action: select, target: Runtime, value: java21}
  - {action: check, target: arm64, value: 'on'}
  - {action: click, target: Create function}
  goals:
  - Create the function "thumbnail-worker" with runtime java21 and architecture arm64.
  - Make a Java 21 Lambda on ARM named thumbnail-worker
  - 'New Lambda: thumbnail-worker. Use arm64 as it''s cheaper, and java21.'
  near_goals:
  - Create the function "thumbnail-worker" with runtime java21 and architecture x86_64.
  - Make a Node 20 Lambda on ARM named thumbnail-worker
- name: '12'
  steps:
  - {action: click, target: EC2}
  - {action: click, target: Key Pairs}
  - {action: click, target: Create key pair}
  - {action: type, target: my-key-pair, value: bastion-key}
  - {action: check, target: ED25519, value: 'on'}
  - {action: click, target: Create key pair}
  goals:
  - Create an ED25519 key pair named "bastion-key".
  - Generate a new EC2 SSH key bastion-key, ed25519
  - 'Key Pairs > Create key pair: bastion-key, type ED25519.'
  - Create a key pair with the name "bastion-key" and the type ED25519.
  - Generate a new ED25519 SSH key in EC2 and call it bastion-key.
  - For the jump host, make an ED25519 key pair named 'bastion-key'.
  near_goals:
  - Create an RSA key pair named "bastion-key".
  - Delete the ed25519 key bastion-key
  - Create a key pair with the name "bastion-key" and the type RSA.
  - Generate a new ED25519 SSH key in EC2 and call it deploy-key.
  - For the jump host, import an ED25519 key pair named 'bastion-key'.
- name: '13'
  steps:
  - {action: click, target: EC2}
  - {action: click, target: Launch instances}
  - {action: type, target: e.g. My Web Server, value: Staging-API}
  - {action: click, target: Ubuntu Ubuntu Server 22.04 LTS Free tier eligible 64-bit (x86)}
  - {action: click, target: t3.medium | 2 | 4 | EBS Only | Low}
  - {action: click, target: Launch instance}
  goals:
  - Launch an instance "Staging-API" with Ubuntu on t3.medium.
  - Spin up a t3.medium Ubuntu 22.04 server called Staging-API
  - 'ec2: Staging-API, ubuntu, t3.medium'
  - Launch a t3.medium instance named "Staging-API" from the Ubuntu Server 22.04 LTS image.
  - Spin up an Ubuntu server called Staging-API, sized t3.medium.
  - 'We need a test machine: create ''Staging-API'' in EC2 as a t3.medium running Ubuntu.'
  near_goals:
  - Launch an instance "Staging-API" with Debian on t3.medium.
  - Spin up a t3.small Ubuntu 22.04 server called Staging-API
  - Launch a t3.small instance named "Staging-API" from the Ubuntu Server 22.04 LTS image.
  - Spin up a Windows server called Staging-API, sized t3.medium.
  - 'We need a test machine: create ''Staging-Web'' in EC2 as a t3.medium running Ubuntu.'
- name: '14'
  steps:
  - {action: click, target: EC2}
  - {action: click, target: Launch instances}
  - {action: type, target: e.g. My Web Server, value: Build-Agent}
  - {action: select, target: Key pair (login), value: deploy-key (RSA)}
  - {action: type, target: 1x, value: '50'}
  - {action: click, target: Launch instance}
  goals:
  - Launch an instance named "Build-Agent" with key pair deploy-key and 50 GiB of storage.
  - Spin up a VM Build-Agent with a 50 GB disk that I can log into with deploy-key
  - 'CI needs a new EC2 box: Build-Agent, deploy-key, 50 GiB.'
  - Launch an EC2 instance with 50 GiB of storage, the key pair deploy-key and the name "Build-Agent".
  - Spin up a server called Build-Agent that has a 50 GiB disk and uses deploy-key for login.
  - For CI, create the machine 'Build-Agent' with deploy-key and a 50 GiB volume.
  near_goals:
  - Launch an instance named "Build-Agent" with key pair dev-key and 50 GiB of storage.
  - Spin up a VM Build-Agent with a 500 GB disk and deploy-key
  - Launch an EC2 instance with 30 GiB of storage, the key pair deploy-key and the name "Build-Agent".
  - Spin up a server called Build-Agent that has a 50 GiB disk and uses bastion-key for login.
  - For CI, create the Ubuntu machine 'Build-Agent' with deploy-key and a 50 GiB volume.
- name: '15'
  kind: compares
  steps:
  - {action: click, target: EC2}
  - {action: click, target: g5s2}
  - {action: click, target: Instance state, row: Instances (5)}
  - {action: click, target: Stop}
  goals:
  - Stop the instance with the earliest launch time.
  - Power down our oldest EC2 server
  - Only one instance was launched before March 2024. Stop it.
  near_goals:
  - Stop the instance with the latest launch time.
  - Terminate our oldest EC2 server
- name: '16'
  steps:
  - {action: click, target: EC2}
  - {action: click, target: rezf}
  - {action: click, target: Instance state, row: Instances (5)}
  - {action: click, target: Stop}
  - {action: click, target: '3'}
  - {action: click, target: text aws disabled hover error flex shrink lucide, row: RDS maintenance scheduled}
  goals:
  - Stop Batch-Processor and dismiss the RDS maintenance notification.
  - Power down the c5.xlarge server, then remove the notice about the database maintenance window
  - Delete the RDS maintenance alert; also stop the batch instance.
  - Dismiss the "RDS maintenance scheduled" notification and stop the instance Batch-Processor.
  - Power off the c5.xlarge server, then clear the notice about database maintenance.
  - The jobs are done, so turn off Batch-Processor; also remove the alert about the prod-db-primary maintenance window.
  near_goals:
  - Stop Batch-Processor and dismiss the Budget alert notification.
  - Terminate the c5.xlarge server, then remove the database maintenance notice
  - Dismiss the "RDS maintenance scheduled" notification and reboot the instance Batch-Processor.
  - Power off the c5.xlarge server, then clear the notice about the budget.
  - The jobs are done, so turn off Dev-Test-Box; also remove the alert about the prod-db-primary maintenance window.
- name: '17'
  kind: every
  steps:
  - {action: click, target: EC2}
  - {action: click, target: apbw}
  - {action: click, target: 5rw7}
  - {action: click, target: Instance state}
  - {action: click, target: Stop}
  goals:
  - Stop all t2.micro instances.
  - Power down every micro-sized EC2 server
  - Any instance of type t2.micro should be stopped.
  near_goals:
  - Stop all running instances.
  - Terminate every micro-sized EC2 server
- name: '18'
  kind: visit
  steps:
  - {action: click, target: EC2}
  - {action: click, target: Volumes}
  goals:
  - Open Volumes in EC2.
  - Show my EBS disks
  - ec2 volumes list
  - Go to the EC2 Volumes page.
  - Show me the storage volumes in EC2.
  - I want to look at the list of EBS disks.
  near_goals:
  - Open Snapshots in EC2.
  - Create an EBS volume
  - Go to the EC2 Snapshots page.
  - Delete the storage volumes in EC2.
  - I want to look at the list of S3 buckets.
- name: '19'
  kind: visit
  steps:
  - {action: click, target: IAM}
  - {action: click, target: Roles}
  goals:
  - Open the IAM Roles page.
  - List the roles in this account
  - Click IAM, then Roles.
  - In IAM, go to Roles.
  - List the IAM roles in this account.
  - For an access review, let me see the roles.
  near_goals:
  - Open the IAM Policies page.
  - Create an IAM role
  - In IAM, go to Users.
  - List the IAM policies in this account.
  - For an access review, create a new role.
- name: '20'
  kind: question
  steps:
  - {action: click, target: Lambda}
  goals:
  - How many Lambda functions are there?
  - Count my serverless functions
  answer: '4'
- name: '21'
  kind: question
  steps:
  - {action: click, target: EC2}
  goals:
  - What is the instance type of Batch-Processor?
  - Which EC2 size does the batch server use?
  answer: c5.xlarge
