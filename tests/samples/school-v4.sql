BEGIN TRANSACTION;
CREATE TABLE activities (class_code TEXT NOT NULL, kind TEXT NOT NULL, id INTEGER, version INTEGER, settings TEXT, PRIMARY KEY (class_code, kind)) WITHOUT ROWID;
CREATE TABLE assignments (class_code TEXT NOT NULL, id BIGINT NOT NULL, place INTEGER, title TEXT, kind TEXT, questions TEXT, due BIGINT, attempts INTEGER, out_of INTEGER, is_for_all BOOLEAN, released BIGINT, is_deleted BOOLEAN, time BIGINT, PRIMARY KEY (class_code, id)) WITHOUT ROWID;
INSERT INTO "assignments" VALUES('6DFGVM',671395073383737,1,'A test','test','{"progress:01/question/warm_up": [2, 1], "progress:01/question/total_chance": [1, 3, 2]}',NULL,1,0,1,NULL,0,1798623014);
INSERT INTO "assignments" VALUES('6DFGVM',733985535664413,0,'Two dice','practice','{"progress:01/question/warm_up": [2, 0, 1], "progress:01/question/total_chance": [2, 1, 0, 3]}',NULL,1,0,1,NULL,0,1798623010);
CREATE TABLE attempts (owner BIGINT NOT NULL, "key" TEXT NOT NULL, place INTEGER NOT NULL, id TEXT, variant BIGINT, typed TEXT, reason TEXT, verdict TEXT, misconception TEXT, helped BOOLEAN, hints BIGINT, time BIGINT, options BIGINT, reasons BIGINT, handed_in BOOLEAN, PRIMARY KEY (owner, "key", place)) WITHOUT ROWID;
INSERT INTO "attempts" VALUES(3755649199418913,'progress:assigned-733985535664413/question/2',0,'a',0,'1/9','','correct','',0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE classes (code TEXT NOT NULL, name TEXT, is_deleted BOOLEAN, is_archived BOOLEAN, account TEXT, PRIMARY KEY (code)) WITHOUT ROWID;
INSERT INTO "classes" VALUES('6DFGVM','9B',0,0,'["http://127.0.0.1:44941", "one", "c0"]');
CREATE TABLE events (class_code TEXT NOT NULL, kind TEXT NOT NULL, place INTEGER NOT NULL, event TEXT, PRIMARY KEY (class_code, kind, place)) WITHOUT ROWID;
CREATE TABLE files (id BIGINT NOT NULL, learner BIGINT, name TEXT, time BIGINT, PRIMARY KEY (id)) WITHOUT ROWID;
CREATE TABLE invitations (digest TEXT NOT NULL, teacher BIGINT, is_admin BOOLEAN, expires BIGINT, PRIMARY KEY (digest)) WITHOUT ROWID;
CREATE TABLE lms_columns (class_code TEXT NOT NULL, url TEXT NOT NULL, target TEXT, PRIMARY KEY (class_code, url)) WITHOUT ROWID;
INSERT INTO "lms_columns" VALUES('6DFGVM','http://127.0.0.1:44941/c0/columns/0?type=1','assignment:733985535664413');
CREATE TABLE lms_courses (class_code TEXT NOT NULL, issuer TEXT, client_id TEXT, roster_url TEXT, columns_url TEXT, instructors TEXT, copies TEXT, last_read BIGINT, next_read BIGINT, trouble TEXT, PRIMARY KEY (class_code)) WITHOUT ROWID;
INSERT INTO "lms_courses" VALUES('6DFGVM','http://127.0.0.1:44941','client','http://127.0.0.1:44941/c0/members','http://127.0.0.1:44941/c0/columns','["t"]','{}',1798623012,1798626612,'');
CREATE TABLE lms_keys (place INTEGER NOT NULL, public TEXT, private TEXT, expires BIGINT, PRIMARY KEY (place)) WITHOUT ROWID;
INSERT INTO "lms_keys" VALUES(1,'-----BEGIN PUBLIC KEY-----
MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA6SwZcXXC1tvANoFkwPFu
AWqIr0BY8zGY1K4ieDV7ra+TNK81yyrIZz94/WDl5RWI4BpO6aZ7494EXDPCwQA8
3SviJt6srytgBOUuohMP4z/ndczzSt+vle9y4a1xRqHSAc8huGz980syqGAbgvJu
y7Z9nmQ0UkMLZlz+Y6bBu8ZA9wSo1D1wGfH6Nsz+8PfSnQ5l2BeLsgNgZsSvRe8X
RG2omIOyrxup+RxobRAlvHnw+5+u9qWXeNKsHEwgMyDhYGMQoVAAt6WsX2f/LB//
7+kzKbydAVEdvq88owa2sn+AaP0AU48mZprwGP+MXbAq5xwPPWyDivaN7/NZUv7K
rQIDAQAB
-----END PUBLIC KEY-----
',NULL,1);
CREATE TABLE lms_platforms (issuer TEXT NOT NULL, client_id TEXT NOT NULL, name TEXT, sites TEXT, deployments TEXT, login_url TEXT, token_url TEXT, keys_url TEXT, PRIMARY KEY (issuer, client_id)) WITHOUT ROWID;
INSERT INTO "lms_platforms" VALUES('http://127.0.0.1:44941','client','Campus','http://127.0.0.1:44941','other one','http://127.0.0.1:44941/login','http://127.0.0.1:44941/token','http://127.0.0.1:44941/keys');
CREATE TABLE lms_scores (class_code TEXT NOT NULL, url TEXT NOT NULL, learner BIGINT NOT NULL, score TEXT, time BIGINT, status TEXT, tries INTEGER, next_try BIGINT, held_until BIGINT, trouble TEXT, PRIMARY KEY (class_code, url, learner)) WITHOUT ROWID;
INSERT INTO "lms_scores" VALUES('6DFGVM','http://127.0.0.1:44941/c0/columns/0?type=1',2572517589990284,'[1.5, 2, true]',1798623014059,'sent',0,0,0,'');
INSERT INTO "lms_scores" VALUES('6DFGVM','http://127.0.0.1:44941/c0/columns/0?type=1',3755649199418913,'[1, 2, false]',1798623014058,'sent',0,0,0,'');
CREATE TABLE lms_teachers (issuer TEXT NOT NULL, account TEXT NOT NULL, teacher BIGINT, PRIMARY KEY (issuer, account)) WITHOUT ROWID;
INSERT INTO "lms_teachers" VALUES('http://127.0.0.1:44941','t',3400200060197092);
CREATE TABLE lms_tickets (digest TEXT NOT NULL, about TEXT, person BIGINT, is_spent BOOLEAN, expires BIGINT, PRIMARY KEY (digest)) WITHOUT ROWID;
INSERT INTO "lms_tickets" VALUES('2dddffb651db5ad90bd24c41d5bdf42f514a6648204c0b639015e8a6c401dc85','{"class": "6DFGVM", "to": "class/6DFGVM/", "state": "b2fa252cd87c58147431dbb4c877f598e04182723c97ec92"}',3400200060197092,1,1798626610);
CREATE TABLE people (id BIGINT NOT NULL, class_code TEXT, place INTEGER, alias TEXT, real_name TEXT, code TEXT, standing TEXT, merged_into BIGINT, before_merge TEXT, earlier_id INTEGER, account TEXT, school_id TEXT, email TEXT, PRIMARY KEY (id)) WITHOUT ROWID;
INSERT INTO "people" VALUES(2572517589990284,'6DFGVM',2,'Bright Eagle','Bo Li','GQT8HJN6NRCK','member',NULL,NULL,NULL,'bo','','');
INSERT INTO "people" VALUES(3755649199418913,'6DFGVM',1,'Swift Wolf','Ada King','W6FMF69W2W67','member',NULL,NULL,NULL,'ada','','');
CREATE TABLE players (class_code TEXT NOT NULL, kind TEXT NOT NULL, player INTEGER NOT NULL, learner BIGINT, PRIMARY KEY (class_code, kind, player)) WITHOUT ROWID;
CREATE TABLE records (owner BIGINT NOT NULL, "key" TEXT NOT NULL, revision INTEGER, text TEXT, mark TEXT, PRIMARY KEY (owner, "key")) WITHOUT ROWID;
INSERT INTO "records" VALUES(3755649199418913,'progress:assigned-733985535664413/question/2',1,'{"version":1,"variant":0,"hints":0,"solution_seen":false,"attempts":[],"hint_times":{},"solution_times":{}}','["right first time", 1, 0, [], false, 0]');
CREATE TABLE settings (class_code TEXT NOT NULL, name TEXT NOT NULL, value TEXT, PRIMARY KEY (class_code, name)) WITHOUT ROWID;
INSERT INTO "settings" VALUES('','key','"VPbzZ9MfIZWa6PxMEVEfm3ElkDRAEZ0H"');
INSERT INTO "settings" VALUES('','long_codes','true');
CREATE TABLE sign_ins (digest TEXT NOT NULL, person BIGINT, expires BIGINT, PRIMARY KEY (digest)) WITHOUT ROWID;
INSERT INTO "sign_ins" VALUES('6880cd13b1cf09377181bf28b3a6afbee74e27c35ce890a337dddecb8b1d707e',3755649199418913,1798686000);
INSERT INTO "sign_ins" VALUES('bd6def4ec122b0def440ea1fe4b5510b741e847b1ff5ea40457abcb7b67060f8',4299833789837600,1798666209);
INSERT INTO "sign_ins" VALUES('c4249bc73546c573b5a49516d7775db1f46e67d4645592d2b3d323db721614a9',2572517589990284,1798686000);
INSERT INTO "sign_ins" VALUES('c623ab30222aba069b02831dd972e6bb997ccf559dff73aaf1578e09205b675e',3400200060197092,1798666210);
CREATE TABLE tallies (class_code TEXT NOT NULL, id TEXT NOT NULL, place BIGINT, experiment TEXT, counts TEXT, PRIMARY KEY (class_code, id)) WITHOUT ROWID;
CREATE TABLE teachers (id BIGINT NOT NULL, name TEXT, is_admin BOOLEAN, password TEXT, PRIMARY KEY (id)) WITHOUT ROWID;
INSERT INTO "teachers" VALUES(3400200060197092,'Tess Tutor',0,'');
INSERT INTO "teachers" VALUES(4299833789837600,'Head',1,'$argon2id$v=19$m=65536,t=3,p=4$4/Y/3k7R1mItFc9MiKr/Kw$ZEg2Hp1SSZfAduLFL51YVQP2+13to8kvmqoyCBIplD8');
CREATE TABLE teaching (class_code TEXT NOT NULL, teacher BIGINT NOT NULL, PRIMARY KEY (class_code, teacher)) WITHOUT ROWID;
INSERT INTO "teaching" VALUES('6DFGVM',3400200060197092);
CREATE TABLE terms (class_code TEXT NOT NULL, assignment BIGINT NOT NULL, learner BIGINT NOT NULL, questions TEXT, due BIGINT, mark DOUBLE, comment TEXT, changed BIGINT, PRIMARY KEY (class_code, assignment, learner)) WITHOUT ROWID;
INSERT INTO "terms" VALUES('6DFGVM',733985535664413,2572517589990284,NULL,NULL,1.5,'Show your working',1798623013);
CREATE INDEX people_by_class ON people (class_code);
CREATE INDEX people_by_merge ON people (merged_into);
CREATE INDEX sign_ins_by_person ON sign_ins (person);
CREATE INDEX files_by_learner ON files (learner);
CREATE INDEX lms_tickets_by_age ON lms_tickets (expires);
CREATE INDEX lms_scores_by_learner ON lms_scores (learner);
CREATE INDEX lms_scores_by_status ON lms_scores (status, next_try);
COMMIT;
PRAGMA user_version = 4;
