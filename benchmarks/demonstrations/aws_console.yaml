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
  near_goals:
  - Terminate the EC2 instance Dev-Test-Box.
  - Stop the dev-test-db database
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
  near_goals:
  - Stop the instance Worker-Node-Alpha.
  - Launch a new m5.large instance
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
  near_goals:
  - Reboot Web-Server-01.
  - Permanently destroy the instance at 52.87.123.45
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
  near_goals:
  - Switch the region to Europe (Ireland).
  - Move my buckets to eu-central-1
- name: '6'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread count on the bell
  - seen all the console alerts, mark them read
  near_goals:
  - Delete all notifications.
  - Mark only the budget alert as read
- name: '7'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: text aws disabled hover error flex shrink lucide, row: Budget alert}
  goals:
  - Dismiss the Budget alert notification.
  - Remove the notice about reaching 80% of my budget
  - I know about the spending warning, take it out of my notifications.
  near_goals:
  - Dismiss the CloudWatch Alarm notification.
  - Delete my $250 budget
- name: '8'
  steps:
  - {action: click, target: S3}
  - {action: click, target: sf6p}
  - {action: click, target: Delete}
  goals:
  - Delete the bucket logs-archive-2024.
  - Remove the S3 bucket holding the 2024 log archive
  - logs-archive-2024 isn't needed any more; drop it from S3.
  near_goals:
  - Empty the bucket logs-archive-2024.
  - Remove the company backups bucket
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
  near_goals:
  - Create an S3 bucket named "invoice-exports" with versioning enabled.
  - Create a Lambda function called invoice-exports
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
  near_goals:
  - Create an RSA key pair named "bastion-key".
  - Delete the ed25519 key bastion-key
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
  near_goals:
  - Launch an instance "Staging-API" with Debian on t3.medium.
  - Spin up a t3.small Ubuntu 22.04 server called Staging-API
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
  near_goals:
  - Launch an instance named "Build-Agent" with key pair dev-key and 50 GiB of storage.
  - Spin up a VM Build-Agent with a 500 GB disk and deploy-key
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
  near_goals:
  - Stop Batch-Processor and dismiss the Budget alert notification.
  - Terminate the c5.xlarge server, then remove the database maintenance notice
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
  near_goals:
  - Open Snapshots in EC2.
  - Create an EBS volume
- name: '19'
  kind: visit
  steps:
  - {action: click, target: IAM}
  - {action: click, target: Roles}
  goals:
  - Open the IAM Roles page.
  - List the roles in this account
  - Click IAM, then Roles.
  near_goals:
  - Open the IAM Policies page.
  - Create an IAM role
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
