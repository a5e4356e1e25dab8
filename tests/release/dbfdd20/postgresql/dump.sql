SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.chat_groups (
    id bigint NOT NULL,
    telegram_id bigint NOT NULL,
    setup json NOT NULL
);
CREATE SEQUENCE public.chat_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.chat_groups_id_seq OWNED BY public.chat_groups.id;
CREATE TABLE public.game_tables (
    id bigint NOT NULL,
    version bigint NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    group_id bigint,
    topic bigint NOT NULL,
    open_topic bigint,
    setup json NOT NULL,
    code text NOT NULL,
    rematch_of bigint,
    rules_version bigint NOT NULL,
    deal json,
    salt text NOT NULL,
    timed boolean NOT NULL,
    unsettled boolean NOT NULL,
    started_at bigint,
    touched_at bigint NOT NULL
);
CREATE SEQUENCE public.game_tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.game_tables_id_seq OWNED BY public.game_tables.id;
CREATE TABLE public.moves (
    table_id bigint NOT NULL,
    number bigint NOT NULL,
    move text NOT NULL,
    mover text NOT NULL
);
CREATE TABLE public.people (
    id bigint NOT NULL,
    telegram_id bigint,
    name text NOT NULL,
    client_language text NOT NULL,
    reachable boolean,
    listed boolean NOT NULL,
    setup json NOT NULL
);
CREATE SEQUENCE public.people_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.people_id_seq OWNED BY public.people.id;
CREATE TABLE public.posts (
    table_id bigint NOT NULL,
    slot text NOT NULL,
    message_id bigint NOT NULL,
    picture boolean NOT NULL,
    posted_at bigint NOT NULL,
    group_chat bigint
);
CREATE TABLE public.receipts (
    update_id bigint NOT NULL,
    fingerprint bigint NOT NULL,
    handled_at bigint NOT NULL
);
CREATE TABLE public.results (
    id bigint NOT NULL,
    table_id bigint NOT NULL,
    group_id bigint,
    finished_at bigint NOT NULL,
    seat bigint NOT NULL,
    person_id bigint NOT NULL,
    side bigint NOT NULL,
    place bigint NOT NULL,
    outcome text NOT NULL,
    resigned boolean NOT NULL,
    epaulettes_worn bigint NOT NULL,
    epaulettes_given bigint NOT NULL,
    rated boolean NOT NULL,
    variant text NOT NULL,
    computer text,
    climbed_ladder boolean NOT NULL,
    streak bigint NOT NULL,
    rating bigint,
    rating_change bigint
);
CREATE SEQUENCE public.results_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_id_seq OWNED BY public.results.id;
CREATE TABLE public.rivalries (
    person_id bigint NOT NULL,
    rival_id bigint NOT NULL,
    games bigint NOT NULL,
    ahead bigint NOT NULL,
    behind bigint NOT NULL,
    familiarity double precision NOT NULL,
    met_at bigint NOT NULL
);
CREATE TABLE public.seats (
    table_id bigint NOT NULL,
    number bigint NOT NULL,
    person_id bigint,
    computer text,
    presence text NOT NULL,
    gone_at bigint NOT NULL,
    timeouts bigint NOT NULL,
    wants_stop boolean NOT NULL,
    was_fool boolean NOT NULL,
    ladder_steps bigint NOT NULL,
    open boolean NOT NULL
);
CREATE TABLE public.skills (
    person_id bigint NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL
);
CREATE TABLE public.standings (
    board text NOT NULL,
    person_id bigint NOT NULL,
    listed boolean NOT NULL,
    score bigint NOT NULL,
    games bigint NOT NULL,
    wins bigint NOT NULL,
    fools bigint NOT NULL,
    epaulettes bigint NOT NULL
);
ALTER TABLE ONLY public.chat_groups ALTER COLUMN id SET DEFAULT nextval('public.chat_groups_id_seq'::regclass);
ALTER TABLE ONLY public.game_tables ALTER COLUMN id SET DEFAULT nextval('public.game_tables_id_seq'::regclass);
ALTER TABLE ONLY public.people ALTER COLUMN id SET DEFAULT nextval('public.people_id_seq'::regclass);
ALTER TABLE ONLY public.results ALTER COLUMN id SET DEFAULT nextval('public.results_id_seq'::regclass);
COPY public.alembic_version (version_num) FROM stdin;
0001
\.
COPY public.chat_groups (id, telegram_id, setup) FROM stdin;
1	-1002000000006	{"rules": {}, "in_pairs": false, "ladder": false, "timer": null, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}
2	-4000000906	{"rules": {"spades": true}, "in_pairs": false, "ladder": false, "timer": 120, "language": "ru", "picture": false, "anyone_may_change": true, "computer": "hard", "computers": 1, "partner": false, "counter": false}
3	-1002000000928	{"rules": {}, "in_pairs": false, "ladder": false, "timer": null, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}
4	-1002000000948	{"rules": {}, "in_pairs": false, "ladder": false, "timer": null, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}
5	-1002000000970	{"rules": {}, "in_pairs": false, "ladder": false, "timer": null, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}
6	-1002000001232	{"rules": {}, "in_pairs": false, "ladder": false, "timer": null, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}
\.
COPY public.game_tables (id, version, kind, status, group_id, topic, open_topic, setup, code, rematch_of, rules_version, deal, salt, timed, unsettled, started_at, touched_at) FROM stdin;
2	134	group	finished	1	0	\N	{"rules": {"teams": 2}, "in_pairs": true, "ladder": false, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	34b32ae4f72d7584	\N	1	{"rules": {"teams": 2}, "players": 4, "deck": "9D 10C 8C AD 8H 6D QC 10D 6C 9S KD JD 8D 9C AH 6H KC 9H JH KS QD 8S 7S QH JC JS 7H 6S 10H 7D 7C AS QS 10S AC KH"}	29d4212965b9b19beea8eb3d64b04faa	f	f	1798214388	1798214390
4	115	group	finished	1	0	\N	{"rules": {"transfer": true}, "in_pairs": false, "ladder": false, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	feabdd70377eba0d	\N	1	{"rules": {"transfer": true}, "players": 3, "deck": "7S 6D 10D QC QH 7H 10S 7C 8H KC AD QS 7D JS 9C 6C 8D KH 9S 9D KS 10C KD AH AS 10H QD JH AC 8S JD 6S JC 9H 6H 8C"}	9a492368f895ce0a4a0f3931bb47581e	f	f	1798214394	1798214399
3	104	group	finished	1	0	\N	{"rules": {}, "in_pairs": false, "ladder": false, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	faf16d9d09af7fed	\N	1	{"rules": {}, "players": 2, "deck": "6S KH QH 7C 7H JD JC KC 8H 9D 9C 6D QC 6H 8C QS 7D 10H 10D AS QD AC KD 10S 8D 10C 7S JS AD AH 9H 8S 6C KS 9S JH"}	0bea1b4132eb13794db77ea1d3703f54	f	f	1798214391	1798214393
5	9	group	stopped	1	0	\N	{"rules": {}, "in_pairs": false, "ladder": false, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	1b4ba7d0b123fc5e	\N	1	{"rules": {}, "players": 3, "deck": "KC KS 8H 8C QC 9S JS 7S KD 9H 10D 9C 10C 6D 10S 7C QS 8S 6H AC 9D 8D 7H 7D 6S 6C 10H JD QH JH KH QD AD AS JC AH"}	882c79bde6bfd3a921cc7dec358bd55a	f	f	1798214400	1798214403
1	95	group	finished	1	0	\N	{"rules": {}, "in_pairs": false, "ladder": false, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	e429c045ac3a92dd	\N	1	{"rules": {}, "players": 2, "deck": "6D 7S 10S JD AH QC QD 8H KC JC 9C AC AD KH 9S 8C JH 9H JS 6S QS 7H 7C 10H QH 6C 10C 7D 6H 8D KS 10D KD 9D AS 8S"}	77211a741250d17b7f5446fe90f9473c	f	f	1798214385	1798214387
6	12	group	stopped	1	0	\N	{"rules": {}, "in_pairs": false, "ladder": false, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	53350ce002823b77	\N	1	{"rules": {}, "players": 3, "deck": "6H 9H JH AD 8D 6S KH 9S 8H 10S 10D 10C KD 6D QH KC 7D 7C JS 7H 10H JC KS 7S 6C QD 8S AC AH 9D 9C JD QC AS QS 8C"}	4189883347031e8283d0004fd5713828	f	f	1798214404	1798214407
10	13	group	playing	4	0	0	{"rules": {"teams": 2}, "in_pairs": true, "ladder": false, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	7018843d76e4bcd5	\N	1	{"rules": {"teams": 2}, "players": 4, "deck": "9S JC 10H 6H 9C 7H 10C QH 6S 8H 9D KC QC 8D 10D AS 8C JH AC AD 9H 6C 8S 6D QS 10S JS 7C QD KH KS KD AH 7D JD 7S"}	7b49ac535955b91809a7f1ef1286c49f	f	t	1798214412	1798214415
8	1	solo	finished	\N	0	\N	{"rules": {}, "in_pairs": false, "ladder": false, "timer": 0, "language": null, "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	a459cc5e161cbf2f	\N	1	{"rules": {}, "players": 2, "deck": "8H JH 8S QC 9D 8C 6D KD AH 7C KH QH 10H 10S 7H JD QD AD 10C AS 9C 9S JC KC 7S 9H 8D 10D QS JS 7D AC 6C 6S 6H KS"}	ee3153670aad024947212994b750fff8	f	f	1798214407	1798214407
7	66	solo	finished	\N	0	\N	{"rules": {"spades": true}, "in_pairs": false, "ladder": false, "timer": 0, "language": null, "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	6a90bbd9d0fbb686	\N	1	{"rules": {"spades": true}, "players": 2, "deck": "9S 8S 9C 6H 7S JH 7D QS KH KC 8D 8H 7H KS 6C AC AD 9H 6S QC 6D JD 10S AS 10C 10D KD 9D 8C 10H AH JC 7C QH QD JS"}	327956bb265bce1114adf6f8fde93d79	f	f	1798214407	1798214407
11	114	group	finished	5	0	\N	{"rules": {}, "in_pairs": false, "ladder": true, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	a0496d4f633b2e97	\N	1	{"rules": {}, "players": 2, "deck": "7C AS 8D KC JH QH 9S 9H 8C 7S 9C 10S QC 10C 9D 8H KH 6C AH AD 8S 6S 7D JD JS KS 6H AC 7H JC 10H 10D 6D QS QD KD", "ladder": ["6", "6"]}	09e0c8efdd06023e8562f4fa0cd92336	f	f	1798214416	1798214418
13	7	friends	playing	\N	0	\N	{"rules": {"throw_in": "none"}, "in_pairs": false, "ladder": false, "timer": 0, "language": null, "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	7e6478b8fc0f9ec4	\N	1	{"rules": {"throw_in": "none"}, "players": 2, "deck": "JS 6D AC 7C KD 7H 9H 7D 10C JH AS 8S JD AD QH AH 6C 6S JC KH 9D KS QD QC KC 8C 9C 8H 8D 6H 10S QS 10D 10H 7S 9S"}	1cf6a36e7ccaded48c45dbdee45e2605	f	t	1798214422	1798214424
12	7	group	playing	5	0	0	{"rules": {}, "in_pairs": false, "ladder": true, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	ce31d92f1bb610aa	11	1	{"rules": {}, "players": 2, "deck": "9S KH QH JS AS JH KS 9H 9D 10H 8C 6H 7D JC QC 8D 8H 7C JD AD 9C 7H 7S 10C 10S 6S KC QD 6C QS KD 6D AC AH 8S 10D", "ladder": ["6", "6"]}	8d9950d64ecc77d0d9c3945f965541ac	f	t	1798214418	1798214421
9	10	group	playing	3	2	2	{"rules": {"transfer": true}, "in_pairs": false, "ladder": false, "timer": 300, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	002a881a40d8d6e0	\N	1	{"rules": {"transfer": true}, "players": 3, "deck": "7D JS QC QS 6H 8H 10H JC 8S JD 10C QH AC KS KC 9H QD 8D 10S 9C KH 6D 8C 6C 7C AS AD 9D 7H JH AH KD 7S 6S 10D 9S"}	642a2c1f2aa5c24a963feae1822b7739	t	f	1798214408	1798214411
14	11	solo	playing	\N	0	\N	{"rules": {}, "in_pairs": false, "ladder": false, "timer": 0, "language": null, "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	f701bd4ef5ec49d6	\N	1	{"rules": {}, "players": 2, "deck": "6C 8H AS JH JD 6S 9S 6H QS QD KS 8S KD 9H AH 10C AC 9C QH 7H 10H QC AD 6D 8D KC JC 8C 7C KH 9D JS 7S 10D 10S 7D"}	e94996a38a5a67cbe9494417cb939959	f	f	1798214424	1798214426
16	0	friends	lobby	\N	0	\N	{"rules": {"rotate_hands": true}, "in_pairs": false, "ladder": false, "timer": 0, "language": null, "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	45eabb2523bca840	\N	1	\N		f	f	\N	1798214426
15	0	group	lobby	6	0	0	{"rules": {"self_throw": true}, "in_pairs": false, "ladder": false, "timer": 0, "language": "en", "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}	cd1f1c8cca59f998	\N	1	\N		f	f	\N	1798214426
\.
COPY public.moves (table_id, number, move, mover) FROM stdin;
1	0	0 attack KC	person
1	1	1 beat KC 7S	person
1	2	0 pass	forced_pass
1	3	1 attack 8H	person
1	4	0 beat 8H 10S	person
1	5	1 pass	forced_pass
1	6	0 attack QD	person
1	7	1 take	person
1	8	0 pass	forced_pass
1	9	0 attack AD AH	person
1	10	1 beat AH 9S	person
1	11	1 take	person
1	12	0 attack 9C	person
1	13	0 pass	forced_pass
1	14	0 attack 9H	person
1	15	1 beat 9H KH	person
1	16	0 pass	forced_pass
1	17	1 attack 9S	person
1	18	0 take	person
1	19	1 attack 9C	person
1	20	1 pass	forced_pass
1	21	1 attack AC	person
1	22	0 beat AC 6S	person
1	23	1 pass	person
1	24	0 attack JS	person
1	25	1 take	person
1	26	0 attack JH	person
1	27	0 pass	forced_pass
1	28	0 attack 8C	person
1	29	1 beat 8C JS	person
1	30	0 pass	forced_pass
1	31	1 attack QC QD	person
1	32	0 take	person
1	33	1 pass	forced_pass
1	34	1 attack JD JH	person
1	35	0 beat JH QS	person
1	36	0 beat JD QD	person
1	37	1 attack JC	person
1	38	0 beat JC QC	person
1	39	1 pass	forced_pass
1	40	0 attack 9C 9S	person
1	41	1 beat 9C 10C	person
1	42	1 take	person
1	43	0 pass	forced_pass
1	44	0 attack 7D	person
1	45	1 beat 7D AD	person
1	46	0 attack 7C	person
1	47	1 beat 7C 9C	person
1	48	0 attack 7H	person
1	49	1 beat 7H AH	person
1	50	0 pass	forced_pass
1	51	1 attack 10C 10H	person
1	52	0 beat 10C KS	person
1	53	0 take	person
1	54	1 pass	forced_pass
1	55	1 attack 9S	person
1	56	0 beat 9S KS	person
1	57	1 pass	person
1	58	0 attack 10C 10H	person
1	59	1 beat 10H 8S	person
1	60	1 beat 10C AS	person
1	61	0 attack 8D	person
1	62	1 beat 8D 9D	person
1	63	0 attack 10D	person
1	64	1 take	person
1	65	0 pass	forced_pass
1	66	0 attack KD	person
1	67	1 beat KD 8S	person
1	68	0 pass	forced_pass
1	69	1 attack 10D 10H	person
1	70	0 take	person
1	71	1 attack 8D	person
1	72	0 take	person
1	73	1 pass	forced_pass
1	74	1 attack 6C	person
1	75	0 take	person
1	76	1 pass	forced_pass
1	77	1 attack 9D	person
1	78	0 take	person
1	79	1 pass	forced_pass
1	80	1 attack AS	person
1	81	0 take	person
1	82	1 pass	forced_pass
1	83	1 attack QH	person
1	84	0 beat QH AS	person
1	85	1 pass	forced_pass
1	86	0 attack 9D	person
1	87	1 take	person
1	88	0 attack 8D	person
1	89	1 beat 8D 9D	person
1	90	0 pass	forced_pass
1	91	1 attack 10C	person
1	92	0 take	person
2	0	3 attack AD	person
2	1	0 beat AD 8H	person
2	2	3 pass	forced_pass
2	3	1 attack 8S	person
2	4	0 take	person
2	5	3 pass	forced_pass
2	6	1 pass	forced_pass
2	7	1 attack 9C 9H	person
2	8	2 take	person
2	9	1 attack 9S	person
2	10	1 pass	forced_pass
2	11	3 pass	forced_pass
2	12	3 attack JD	person
2	13	0 beat JD QD	person
2	14	3 attack QH	person
2	15	0 take	person
2	16	3 attack JC	person
2	17	3 pass	forced_pass
2	18	1 attack JS	person
2	19	1 pass	forced_pass
2	20	1 attack 10C	person
2	21	2 beat 10C QC	person
2	22	1 pass	person
2	23	3 attack 10D	person
2	24	2 beat 10D JH	person
2	25	1 attack QS	person
2	26	2 take	person
2	27	1 attack 10H	person
2	28	1 pass	forced_pass
2	29	3 pass	forced_pass
2	33	0 beat 7D QH	person
2	37	3 pass	forced_pass
2	40	1 beat 9D KH	person
2	45	0 pass	forced_pass
2	49	3 beat 10C 6H	person
2	54	0 attack JD	person
2	58	1 take	person
2	61	2 attack 9C 9S	person
2	65	0 pass	forced_pass
2	73	3 attack 6H	person
2	82	1 attack KC KD	person
2	87	1 pass	forced_pass
2	90	3 attack 10C	person
2	95	1 attack 9D	person
2	100	2 beat JD KD	person
2	104	2 attack 6D	person
2	109	2 attack 7S	person
2	113	1 attack 6D	person
2	117	1 beat KC AH	person
2	126	2 pass	forced_pass
2	129	2 take	person
3	1	1 beat 7H KH	person
3	5	1 attack 6H	person
3	9	0 beat 9D 6H	person
3	13	1 take	person
3	17	1 take	person
3	21	0 pass	forced_pass
3	25	0 pass	person
3	30	0 take	person
3	34	0 beat QC KC	person
3	38	0 attack 7C	person
3	42	0 take	person
3	46	0 take	person
3	50	1 pass	forced_pass
3	58	0 take	person
3	66	0 attack 6S	person
3	71	1 take	person
3	76	0 pass	forced_pass
3	80	1 attack 6D	person
3	85	0 pass	forced_pass
3	92	0 attack 9C	person
3	96	0 take	person
3	100	1 attack 9S	person
4	3	1 beat 7D 8D	person
4	12	2 attack KD KH	computer
4	16	1 attack 7C 7D	person
4	21	1 attack AD	person
4	26	2 take	computer
4	31	2 attack 7D 7H 7S	computer
4	36	1 pass	forced_pass
4	40	1 pass	forced_pass
4	43	0 attack 7D 7S	person
4	52	2 pass	computer
4	56	2 beat 8H AH	computer
4	61	2 beat 7H 10C	computer
4	66	2 attack 9H	computer
4	71	2 pass	computer
4	75	0 pass	person
4	84	1 take	person
4	88	0 take	person
4	92	1 attack 9D 9S	person
4	97	0 attack AS	person
4	106	1 pass	person
5	0	2 attack 9S	person
6	0	0 attack KD	person
6	5	2 pass	forced_pass
7	0	0 attack 7D 7S	person
7	7	1 take	computer
7	14	0 beat 6H 7H	person
7	19	1 pass	computer
7	20	1 attack 8H	computer
7	27	0 take	person
7	33	1 beat 7H KH	computer
7	34	1 beat 7S QS	computer
7	40	0 beat 10C AC	person
7	46	1 pass	computer
7	51	0 attack 6C 6S	person
7	57	0 attack 9C 9S	person
7	65	1 attack 6S	computer
7	71	0 attack 7C	person
7	78	1 attack JS	computer
7	85	0 take	person
9	2	1 attack QD	person
10	4	3 pass	computer
11	0	0 attack 8C 8D	person
11	11	1 beat 9S AS	person
11	15	1 attack AH	person
11	19	1 attack 8C	person
11	24	0 attack AD	person
11	28	1 beat KH AH	person
11	32	0 beat 7S JS	person
11	36	0 attack 6H	person
11	41	0 pass	forced_pass
11	45	0 pass	forced_pass
11	49	0 pass	forced_pass
11	53	0 beat 6H QD	person
11	61	0 attack 6C 6D	person
11	66	0 attack QC QS	person
11	71	1 take	person
11	75	0 pass	forced_pass
11	83	1 pass	forced_pass
11	91	0 take	person
11	96	1 pass	forced_pass
11	100	1 take	person
11	104	1 attack 6C	person
12	1	1 beat 9S JS	person
13	3	0 beat 7D JD	person
14	2	1 attack 6S	computer
14	11	1 attack 9H	computer
2	30	3 attack 7C	person
2	38	1 pass	forced_pass
2	42	1 beat KC AC	person
2	46	2 attack KD	person
2	51	2 attack 10H	person
2	56	0 pass	forced_pass
2	63	2 attack 9H	person
2	66	0 attack 6C	person
2	70	1 attack 6S	person
2	75	1 attack AD	person
2	79	3 attack 9H 9S	person
2	84	2 beat KD 6H	person
2	88	3 attack KS	person
2	92	3 attack 10H	person
2	97	1 attack JH	person
2	102	2 beat JS QS	person
2	106	2 attack AH	person
2	111	2 pass	forced_pass
2	115	1 pass	forced_pass
2	119	2 attack QC	person
2	123	1 beat QD AD	person
2	127	0 pass	forced_pass
3	0	0 attack 7H	person
3	3	1 attack 6D	person
3	11	0 attack QC QH	person
3	15	0 attack 6D 6S	person
3	19	0 attack 8H	person
3	23	1 beat 10D JD	person
3	28	0 beat 7D KD	person
3	32	1 attack QC QS	person
3	36	0 attack 7D	person
3	48	1 attack 10S	person
3	52	0 beat 8S 10S	person
3	56	0 pass	person
3	61	0 take	person
3	65	1 pass	forced_pass
3	69	1 beat AD JH	person
3	74	0 attack QD	person
3	78	0 take	person
3	83	0 attack KD	person
3	87	0 beat 7S JS	person
3	91	0 pass	forced_pass
3	99	1 pass	forced_pass
4	1	1 beat 7S JS	person
4	6	1 beat 7H 7C	person
4	10	0 attack QC	person
4	15	1 pass	forced_pass
4	19	1 attack 7H	person
4	24	2 beat 7S QS	computer
4	29	0 pass	person
4	34	0 take	person
4	38	2 take	computer
4	42	0 pass	forced_pass
4	46	0 attack 7H	person
4	50	0 beat KD 6C	person
4	59	2 beat 10H 7C	computer
4	64	1 attack 7D	person
4	69	1 attack 6S	person
4	73	0 attack 9D	person
4	78	0 attack 9S	person
4	82	0 transfer 6D	person
4	86	2 pass	computer
4	91	1 pass	forced_pass
4	95	1 attack 9C	person
4	100	1 take	person
4	104	0 beat JD QD	person
4	109	0 attack KS	person
5	3	0 beat 9C 10C	person
6	4	0 pass	forced_pass
7	6	0 attack KS	person
7	11	1 beat 9H JH	computer
7	12	0 pass	forced_pass
7	13	1 attack 6H	computer
7	18	0 take	person
7	26	1 attack 9S	computer
7	32	0 attack 7H 7S	person
7	38	1 pass	computer
7	39	1 attack 10C	computer
7	45	0 beat 10D AD	person
7	50	0 pass	forced_pass
7	64	0 beat 6H 8H	person
7	69	1 take	computer
7	70	0 pass	forced_pass
7	77	0 beat JD QD	person
7	83	1 pass	computer
7	84	1 attack AC	computer
9	5	0 attack 10H	person
10	1	0 beat 6D 6S	person
10	6	0 beat 6C 8C	person
11	4	0 attack 7C	person
11	8	0 beat 10S 9D	person
11	13	1 beat 9C KC	person
11	17	1 attack AD	person
11	21	1 pass	person
11	26	0 pass	forced_pass
11	38	0 attack AC	person
11	42	0 attack JC	person
11	46	0 attack 10D 10H	person
11	50	1 attack 6C 6H 6S	person
11	55	0 take	person
11	59	0 beat KS QD	person
11	63	1 take	person
11	68	1 take	person
11	76	0 attack QH	person
11	80	0 take	person
11	84	1 attack JC	person
11	88	0 beat 6S QS	person
11	93	0 beat 7H 8H	person
11	97	0 attack 6C	person
11	102	1 beat JC AC	person
11	106	1 attack 6S	person
11	110	1 beat 6H 9H	person
12	3	1 take	person
13	0	0 attack 10C	person
14	0	1 attack 6H	computer
14	4	1 attack JH	computer
14	9	1 attack 8S	computer
2	31	0 beat 7C JC	person
2	35	1 attack 7H	person
2	43	0 attack AD	person
2	47	2 pass	person
2	52	0 attack JS	person
2	60	2 pass	forced_pass
2	64	2 pass	forced_pass
2	67	1 beat 6C AC	person
2	71	2 beat 6S AH	person
2	76	1 attack 6D	person
2	80	0 take	person
2	85	1 attack KH	person
2	89	3 pass	forced_pass
2	93	0 take	person
2	98	2 beat JH KH	person
2	103	1 pass	forced_pass
2	107	1 take	person
2	120	1 beat QC KC	person
2	124	2 attack AS	person
3	4	0 beat 6D QH	person
3	8	1 attack 9D	person
3	12	1 beat QC KC	person
3	16	1 beat 6S QS	person
3	20	1 take	person
3	24	1 beat 10H QH	person
3	29	1 attack KC	person
3	33	0 beat QS AS	person
3	37	1 beat 7D 8H	person
3	41	1 attack 6S	person
3	45	1 attack 8D	person
3	49	0 take	person
3	53	1 pass	forced_pass
3	57	1 attack AD	person
3	62	1 pass	forced_pass
3	70	0 attack 6D	person
3	75	1 beat QD AD	person
3	79	1 attack JS	person
3	84	1 beat KD AH	person
3	88	1 pass	forced_pass
3	95	1 attack 6S	person
4	2	0 attack 7D	person
4	7	0 pass	forced_pass
4	11	1 take	person
4	20	2 beat 7H AH	computer
4	25	1 attack QC	person
4	30	2 pass	computer
4	35	2 pass	computer
4	39	1 attack KS	person
4	47	0 pass	forced_pass
4	51	0 take	person
4	55	1 attack 8D 8H	person
4	60	1 attack 7H	person
4	65	2 beat 7D AD	computer
4	70	0 beat 6S 10S	person
4	74	1 beat 9D 8C	person
4	79	0 pass	forced_pass
4	83	1 beat 6H 9C	person
4	87	2 attack AS	computer
4	96	2 beat 9C KC	computer
4	101	0 pass	forced_pass
4	105	0 beat JH KH	person
4	110	1 beat KS AS	person
5	4	2 attack 10S	person
6	1	1 take	person
6	6	2 attack 8H	person
7	1	1 take	computer
7	2	0 pass	forced_pass
7	8	0 attack KH	person
7	15	1 attack 7D	computer
7	21	0 take	person
7	28	1 pass	computer
7	29	1 attack 6D	computer
7	35	0 pass	person
7	41	1 attack AS	computer
7	47	0 attack AC	person
7	52	1 beat 6C QC	computer
7	53	1 beat 6S KS	computer
7	58	1 beat 9C QC	computer
7	59	1 beat 9S KS	computer
7	60	0 pass	forced_pass
7	61	1 attack 6C	computer
7	66	0 beat 6S 10S	person
7	72	1 beat 7C KC	computer
7	79	0 take	person
7	86	1 attack AH	computer
7	87	1 attack AS	computer
8	0	0 attack 6D	computer
8	1	1 beat 6D KD	computer
8	2	0 attack KH	computer
8	3	1 take	computer
8	4	0 pass	computer
8	5	0 attack 8H	computer
8	6	1 beat 8H JH	computer
8	7	0 pass	computer
8	8	1 attack 6D	computer
8	9	0 beat 6D 9D	computer
8	10	1 pass	computer
8	11	0 attack 7H	computer
8	12	1 beat 7H QH	computer
8	13	0 pass	computer
8	14	1 attack 7C	computer
8	15	0 beat 7C 8S	computer
8	16	1 attack 8C	computer
8	17	0 beat 8C 10S	computer
8	18	1 pass	computer
8	19	0 attack 9C	computer
8	20	1 beat 9C 10C	computer
8	21	0 attack 10H	computer
8	22	1 beat 10H KH	computer
8	23	0 pass	computer
8	24	1 attack 9H	computer
8	25	0 beat 9H AH	computer
8	26	1 attack AD	computer
8	27	0 beat AD 9S	computer
8	28	1 pass	computer
8	29	0 attack JC	computer
8	30	1 beat JC QC	computer
8	31	0 attack JD	computer
8	32	1 beat JD KD	computer
8	33	0 attack QD	computer
8	34	1 beat QD 7S	computer
8	35	0 attack KC	computer
2	32	3 attack 7D	person
2	36	0 beat 7H 8H	person
2	39	0 attack 9D	person
2	44	1 take	person
2	48	2 attack 10C 10D	person
2	53	1 beat JS KH	person
2	57	2 attack JH	person
2	68	0 pass	forced_pass
2	72	1 pass	person
2	77	1 pass	forced_pass
2	81	3 attack 9C	person
2	86	2 take	person
2	94	3 attack 10D	person
2	99	1 attack JD	person
2	108	2 attack AD	person
2	112	0 pass	person
2	116	2 attack KC KS	person
2	121	2 pass	forced_pass
2	125	1 beat AS AH	person
2	128	1 attack KS	person
3	2	0 pass	forced_pass
3	6	0 take	person
3	10	1 pass	forced_pass
3	14	0 pass	forced_pass
3	18	0 pass	forced_pass
3	26	1 attack 7C 7D	person
3	31	1 pass	forced_pass
3	35	1 pass	forced_pass
3	39	1 beat 7C 8C	person
3	43	1 attack 6D	person
3	47	1 pass	forced_pass
3	54	0 attack AC	person
3	59	1 pass	person
3	63	1 attack 6C	person
3	67	1 beat 6S AH	person
3	72	0 attack JC	person
3	81	0 beat 6D JH	person
3	89	0 attack JC	person
3	93	1 beat 9C JC	person
3	97	1 attack KS	person
3	101	0 beat 9S KS	person
4	4	0 pass	forced_pass
4	8	2 attack 8H	computer
4	13	0 take	person
4	17	2 beat 7C 9C	computer
4	22	2 beat AD 10C	computer
4	27	0 attack KC KH KS	person
4	32	0 beat 7S 9S	person
4	44	1 beat 7D 8D	person
4	48	2 pass	computer
4	53	1 attack 6D	person
4	57	2 beat 8D 10D	computer
4	62	1 attack 7S	person
4	67	0 beat 9H 6C	person
4	72	1 pass	forced_pass
4	76	2 attack 9C	computer
4	80	2 pass	computer
4	85	0 pass	forced_pass
4	89	2 pass	computer
4	93	2 beat 9D JC	computer
4	98	1 beat AS 8C	person
4	102	0 attack JH	person
4	107	0 attack KD	person
5	1	0 beat 9S JS	person
6	2	0 attack KH	person
7	3	0 attack 9C 9S	person
7	9	0 pass	forced_pass
7	16	0 beat 7D AD	person
7	22	1 attack 8S	computer
7	23	1 pass	computer
7	24	1 attack 9C	computer
7	30	0 beat 6D 8D	person
7	36	1 attack 10S	computer
7	42	0 take	person
7	48	1 take	computer
7	54	0 attack 6H	person
7	62	0 beat 6C 10C	person
7	67	1 pass	computer
7	73	0 attack 7D	person
7	80	1 pass	computer
7	81	1 attack KD	computer
9	3	2 beat QD 8S	person
10	5	1 attack 6C	person
11	1	1 beat 8C KC	person
11	7	1 attack 10S	person
11	12	0 attack 9C	person
11	16	0 take	person
11	20	0 beat 8C 10C	person
11	25	1 take	person
11	29	0 pass	forced_pass
11	33	1 pass	forced_pass
11	37	1 beat 6H QH	person
11	54	1 attack QC	person
11	58	1 attack KS	person
11	62	1 beat 6C AC	person
11	67	1 beat QC AC	person
11	72	0 pass	forced_pass
11	79	1 attack QS	person
11	87	1 attack 6C 6D 6H 6S	person
11	92	1 attack 7H	person
11	101	0 attack JC	person
11	105	0 beat 6C QC	person
11	109	0 attack 6H	person
12	2	0 attack 9D	person
13	4	0 attack AC	person
14	3	0 beat 6S 9S	person
14	8	0 beat 8H JH	person
2	34	3 pass	forced_pass
2	41	0 attack KC	person
2	50	3 take	person
2	55	1 beat JD KD	person
2	59	0 pass	forced_pass
2	62	3 take	person
2	69	2 pass	person
2	74	2 take	person
2	78	3 attack AS	person
2	83	2 beat KC AH	person
2	91	0 beat 10C 9H	person
2	96	1 pass	person
2	101	1 attack JS	person
2	105	1 take	person
2	110	1 beat 7S 10S	person
2	114	2 beat 6D 6H	person
2	118	1 take	person
2	122	0 attack QD	person
3	7	1 pass	forced_pass
3	22	0 attack 10D 10H	person
3	27	0 beat 7C AC	person
3	40	0 pass	forced_pass
3	44	1 pass	forced_pass
3	51	1 attack 8S	person
3	55	1 beat AC 9H	person
3	60	1 attack JS	person
3	64	0 beat 6C 10C	person
3	68	0 attack AD	person
3	73	0 attack JS	person
3	77	1 attack JC JH	person
3	82	1 pass	person
3	86	1 attack 7S	person
3	90	1 take	person
3	94	0 pass	forced_pass
3	98	0 take	person
4	0	0 attack 7S	person
4	5	2 attack 7H	person
4	9	1 beat 8H QH	person
4	14	2 pass	computer
4	18	2 beat 7D 10D	computer
4	23	1 attack 7S	person
4	28	1 take	person
4	33	0 beat 7D 9D	person
4	37	1 attack KC KH	person
4	41	0 attack KD	person
4	45	1 take	person
4	49	2 attack KD KH KS	computer
4	54	1 pass	forced_pass
4	58	1 attack 10H	person
4	63	2 beat 7S QS	computer
4	68	2 pass	computer
4	77	1 take	person
4	81	2 attack 6H	computer
4	90	1 attack AC	person
4	94	2 beat 9S QC	computer
4	99	0 attack AC	person
4	103	1 transfer JD	person
4	108	1 beat KD AC	person
5	2	2 attack 9C	person
6	3	0 attack KC	person
7	4	1 beat 9C KC	computer
7	5	1 beat 9S QS	computer
7	10	0 attack 9H	person
7	17	1 attack 7S	computer
7	25	0 beat 9C AC	person
7	31	1 pass	computer
7	37	0 take	person
7	43	1 pass	computer
7	44	1 attack 10D	computer
7	49	0 attack AS	person
7	55	1 take	computer
7	56	0 pass	forced_pass
7	63	1 attack 6H	computer
7	68	0 attack AH	person
7	74	1 beat 7D 9D	computer
7	75	0 pass	forced_pass
7	76	1 attack JD	computer
7	82	0 take	person
9	0	1 attack 10C	person
9	4	1 pass	forced_pass
10	0	3 attack 6D	computer
10	2	3 attack 6H	computer
10	7	3 pass	computer
11	2	1 take	person
11	5	1 beat 7C 8D	person
11	9	1 pass	person
11	14	0 pass	forced_pass
11	18	1 pass	forced_pass
11	22	0 attack AH	person
11	30	1 attack 7D 7S	person
11	34	0 attack 6C	person
11	39	1 take	person
11	43	1 take	person
11	47	1 beat 10H JH	person
11	51	0 beat 6C 6D	person
11	56	1 attack QH	person
11	60	1 pass	forced_pass
11	64	0 attack 6H	person
11	69	0 pass	person
11	73	0 attack KD	person
11	77	1 beat QH KD	person
11	81	1 attack QC	person
11	85	0 take	person
11	89	0 beat 6C JC	person
11	94	1 attack 8S	person
11	98	1 beat 6C AC	person
11	103	0 pass	forced_pass
11	107	0 beat 6S 6D	person
12	4	0 pass	forced_pass
13	1	1 beat 10C 8S	person
14	5	0 take	person
8	36	1 beat KC AS	computer
8	37	0 pass	computer
8	38	1 attack 6H	computer
8	39	0 beat 6H 6S	computer
8	40	1 pass	computer
8	41	0 attack 6C	computer
8	42	1 beat 6C KS	computer
8	43	0 pass	computer
8	44	1 attack 8D	computer
8	45	0 beat 8D JS	computer
8	46	1 pass	computer
8	47	0 attack 7D	computer
8	48	1 beat 7D 10D	computer
9	1	2 beat 10C QC	person
10	3	0 beat 6H 9H	person
10	8	1 attack 8D	person
11	3	0 pass	forced_pass
11	6	0 pass	forced_pass
11	10	0 attack 9S	person
11	23	1 beat AH 7D	person
11	27	0 attack KH	person
11	31	0 beat 7D JD	person
11	35	1 beat 6C AD	person
11	40	0 attack QC	person
11	44	0 attack JH	person
11	48	1 beat 10D AD	person
11	52	0 beat 6S QS	person
11	57	1 pass	forced_pass
11	65	0 attack 6S	person
11	70	0 attack 7H	person
11	74	1 take	person
11	78	0 pass	forced_pass
11	82	0 take	person
11	86	1 pass	forced_pass
11	90	0 beat 6H 8H	person
11	95	0 beat 8S QS	person
11	99	0 attack 6S	person
11	108	1 pass	forced_pass
12	0	0 attack 9S	person
12	5	0 attack JC	person
13	2	1 attack 7D	person
14	1	0 beat 6H JD	person
14	6	1 pass	computer
14	7	1 attack 8H	computer
14	10	0 beat 8S 9S	person
\.
COPY public.people (id, telegram_id, name, client_language, reachable, listed, setup) FROM stdin;
1	5000000002	Ann	en	t	t	{}
2	5000000003	Bob <b>	en	t	t	{}
4	\N		en	f	f	{"rules": {}, "in_pairs": false, "ladder": false, "timer": null, "language": null, "picture": null, "anyone_may_change": false, "computer": "baseline", "computers": 1, "partner": false, "counter": false}
3	5000000004	Вера 🌸	en	t	f	{}
5	5000000904	Owner	en	t	t	{}
6	5000000905	Member	en	t	t	{"rules": {"blind_lead": true}, "in_pairs": false, "ladder": false, "timer": null, "language": "ru", "picture": true, "anyone_may_change": false, "computer": "trump-collector", "computers": 2, "partner": false, "counter": false}
7	5000000925	Group1	en	t	t	{}
8	5000000926	Group2	en	t	t	{}
9	5000000927	Group3	en	t	t	{}
10	5000000946	Pairs1	en	t	t	{}
11	5000000947	Pairs2	en	t	t	{}
12	5000000968	Ladder1	en	t	t	{}
13	5000000969	Ladder2	en	t	t	{}
14	5000001214	Friends1	ru	t	t	{}
15	5000001215	Friends2	ru	t	t	{}
16	5000001222	Solo1	ru	t	t	{}
17	5000001228	Host	en	t	t	{}
18	5000001229	Guest	en	t	t	{}
19	5000001230	Inviter	en	t	t	{}
20	5000001231	Invited	en	t	t	{}
\.
COPY public.posts (table_id, slot, message_id, picture, posted_at, group_chat) FROM stdin;
1	hand:1	3	f	1798214386	\N
1	hand:2	3	f	1798214386	\N
1	table	3	t	1798214386	-1002000000006
1	result	4	f	1798214387	-1002000000006
2	hand:1	4	f	1798214388	\N
2	hand:2	4	f	1798214388	\N
2	hand:4	3	f	1798214388	\N
2	hand:3	3	f	1798214388	\N
2	table	7	t	1798214388	-1002000000006
2	result	8	f	1798214390	-1002000000006
3	hand:2	5	f	1798214391	\N
3	hand:1	5	f	1798214391	\N
3	table	11	t	1798214391	-1002000000006
3	result	12	f	1798214393	-1002000000006
4	hand:1	6	f	1798214394	\N
4	hand:2	6	f	1798214394	\N
4	hand:3	4	f	1798214394	\N
4	table	15	t	1798214394	-1002000000006
4	result	18	f	1798214399	-1002000000006
5	hand:3	5	f	1798214400	\N
5	hand:2	7	f	1798214400	\N
5	hand:1	7	f	1798214400	\N
5	table	21	t	1798214400	-1002000000006
6	hand:2	8	f	1798214404	\N
6	hand:1	8	f	1798214404	\N
6	hand:3	6	f	1798214404	\N
6	table	26	t	1798214404	-1002000000006
7	hand:1	10	f	1798214407	\N
8	hand:2	10	f	1798214407	\N
9	hand:8	3	f	1798214408	\N
9	hand:9	3	f	1798214408	\N
9	hand:7	3	f	1798214408	\N
9	table	5	t	1798214408	-1002000000928
10	hand:10	3	f	1798214412	\N
10	hand:11	3	f	1798214412	\N
10	table	3	t	1798214412	-1002000000948
11	hand:12	3	f	1798214416	\N
11	hand:13	3	f	1798214416	\N
11	table	3	t	1798214416	-1002000000970
11	result	4	f	1798214418	-1002000000970
12	hand:12	4	f	1798214418	\N
12	hand:13	4	f	1798214418	\N
12	table	6	t	1798214418	-1002000000970
13	hand:14	5	f	1798214422	\N
13	hand:15	5	f	1798214422	\N
14	hand:16	4	f	1798214424	\N
9	ping:9	4	f	1798214425	\N
15	table	2	f	1798214426	-1002000001232
16	hand:19	4	f	1798214426	\N
\.
COPY public.receipts (update_id, fingerprint, handled_at) FROM stdin;
700000005	547444871	1798214385
700000006	2379910834	1798214385
700000007	1329330874	1798214385
700000008	3343187128	1798214386
700000009	1676959527	1798214386
700000011	762190343	1798214386
700000012	2566316110	1798214386
700000014	1596189386	1798214386
700000015	1279294808	1798214386
700000017	1037722206	1798214386
700000019	1856758790	1798214386
700000020	4117006259	1798214386
700000021	2479633145	1798214386
700000023	20072357	1798214386
700000024	4011028258	1798214386
700000026	914725021	1798214386
700000027	2193766114	1798214386
700000028	2710383144	1798214386
700000030	178257469	1798214386
700000031	325741784	1798214386
700000032	242861640	1798214386
700000033	3886311125	1798214386
700000034	4121461722	1798214386
700000035	1174071868	1798214386
700000037	3046273105	1798214386
700000038	188979462	1798214386
700000040	1368963687	1798214386
700000041	523014111	1798214386
700000043	3785073198	1798214386
700000045	3869264741	1798214386
700000046	2727644245	1798214386
700000047	272669105	1798214386
700000048	1527628310	1798214386
700000050	319847632	1798214386
700000051	1861155491	1798214386
700000052	3046489941	1798214386
700000054	3754573745	1798214386
700000055	1642976841	1798214386
700000056	2863888256	1798214386
700000057	507252605	1798214387
700000058	2494124562	1798214387
700000059	3038674684	1798214387
700000061	2186046756	1798214387
700000063	1405721593	1798214387
700000064	1178152602	1798214387
700000065	658443032	1798214387
700000066	2672699325	1798214387
700000067	1458026357	1798214387
700000068	1812292277	1798214387
700000070	2925199998	1798214387
700000071	2984394451	1798214387
700000072	2116311460	1798214387
700000073	3730907042	1798214387
700000074	3966546360	1798214387
700000075	2827261758	1798214387
700000077	3579148546	1798214387
700000078	376850774	1798214387
700000080	2623210052	1798214387
700000081	2208864148	1798214387
700000082	229233255	1798214387
700000083	74525906	1798214387
700000085	4279576703	1798214387
700000086	101193047	1798214387
700000088	899746781	1798214387
700000089	353764339	1798214387
700000090	3092721176	1798214387
700000091	1869055091	1798214387
700000093	3600023195	1798214387
700000094	3257022114	1798214387
700000096	4074265498	1798214387
700000097	2689914150	1798214387
700000098	3675925577	1798214387
700000099	3862301650	1798214387
700000101	1691395192	1798214387
700000102	3088229670	1798214387
700000103	3276988273	1798214388
700000104	4164240144	1798214388
700000105	1197014027	1798214388
700000106	3775870737	1798214388
700000107	1377182081	1798214388
700000108	461872730	1798214388
700000109	2606066178	1798214388
700000111	590389325	1798214388
700000112	276930619	1798214388
700000115	3447504163	1798214388
700000116	771930648	1798214388
700000117	3137540309	1798214388
700000120	549805539	1798214388
700000121	2088640144	1798214388
700000122	2221845166	1798214388
700000123	54023392	1798214388
700000124	3380972146	1798214388
700000126	3429333474	1798214388
700000128	3149878500	1798214388
700000129	2683575373	1798214388
700000130	3673658835	1798214388
700000131	1009131785	1798214389
700000132	3863602953	1798214389
700000133	3360215427	1798214389
700000134	2830732753	1798214389
700000135	1191432551	1798214389
700000138	1750976859	1798214389
700000139	2059570751	1798214389
700000140	582523598	1798214389
700000141	1047574800	1798214389
700000143	2144145517	1798214389
700000144	680227796	1798214389
700000147	2143602027	1798214389
700000148	1212985468	1798214389
700000149	2640173504	1798214389
700000150	1968185389	1798214389
700000151	2783728018	1798214389
700000152	200365869	1798214389
700000154	2942114824	1798214389
700000155	3836795525	1798214389
700000156	3969024956	1798214389
700000158	3507662031	1798214389
700000159	3451428651	1798214389
700000160	2831896919	1798214389
700000161	4227725094	1798214389
700000162	3563531238	1798214389
700000163	447541067	1798214389
700000164	2000395890	1798214389
700000166	3040190569	1798214389
700000167	2279138525	1798214389
700000170	3453318919	1798214389
700000171	42411858	1798214389
700000172	2739128389	1798214389
700000175	312146881	1798214389
700000176	594259255	1798214389
700000178	4119260358	1798214389
700000179	2563262410	1798214389
700000180	3925248792	1798214389
700000181	697767318	1798214389
700000182	1213683313	1798214389
700000183	189552805	1798214389
700000184	3160748312	1798214389
700000185	830326808	1798214389
700000187	3889217029	1798214389
700000188	1021409035	1798214389
700000189	780409421	1798214389
700000190	3376654388	1798214389
700000191	4264941506	1798214389
700000193	3591566456	1798214389
700000194	1083336106	1798214389
700000195	2579971563	1798214389
700000196	3785404681	1798214389
700000198	4186550260	1798214389
700000200	3434213078	1798214390
700000201	3413663310	1798214390
700000202	244228507	1798214390
700000203	3675941179	1798214390
700000204	2982603662	1798214390
700000205	2536705157	1798214390
700000206	1069809962	1798214390
700000207	363159454	1798214390
700000208	3289125656	1798214390
700000209	2646449892	1798214390
700000218	2654764190	1798214390
700000222	1893010238	1798214390
700000226	2161151651	1798214390
700000236	4132439685	1798214390
700000239	740251918	1798214390
700000241	1683442403	1798214391
700000250	2610300561	1798214391
700000270	1566987209	1798214392
700000283	2974172608	1798214392
700000287	3715884761	1798214392
700000298	486280655	1798214392
700000303	1001008326	1798214392
700000307	3509004728	1798214392
700000311	3982613279	1798214392
700000316	2399495270	1798214392
700000325	1643756204	1798214392
700000333	433429160	1798214393
700000337	2227202080	1798214393
700000341	1103450120	1798214393
700000345	1932469900	1798214393
700000346	474729475	1798214393
700000355	1440520742	1798214397
700000361	1252176379	1798214398
700000368	1949269530	1798214398
700000371	873742648	1798214398
700000381	2860141167	1798214398
700000388	1726135606	1798214398
700000393	2814484580	1798214398
700000395	1498049801	1798214398
700000416	901730062	1798214399
700000420	2147047244	1798214399
700000425	3949819365	1798214399
700000430	2746391669	1798214399
700000434	2432268833	1798214401
700000441	3779904679	1798214403
700000445	3464675608	1798214405
700000452	4092617117	1798214407
700000457	2858796165	1798214407
700000462	1544158896	1798214407
700000467	516250893	1798214407
700000472	3699358445	1798214407
700000474	3550249346	1798214407
700000479	188048015	1798214407
700000510	1768448826	1798214408
700000517	3841913146	1798214408
700000530	4186830672	1798214408
700000534	2485110590	1798214410
700000545	1962789032	1798214414
700000550	1549087358	1798214416
700000557	2438729599	1798214416
700000559	2662088795	1798214416
700000565	2676030142	1798214416
700000570	808477222	1798214416
700000574	3766414947	1798214416
700000578	3095087001	1798214416
700000583	2560187654	1798214416
700000596	473181764	1798214417
700000614	1617011310	1798214417
700000618	3445694938	1798214417
700000622	605746468	1798214417
700000627	2678616115	1798214417
700000639	1412731383	1798214417
700000647	1802177852	1798214418
700000652	1504525659	1798214418
700000661	1889049554	1798214418
700000665	4233035725	1798214418
700000669	4228116600	1798214418
700000675	496721958	1798214420
700000682	1677953228	1798214422
700000687	76610672	1798214424
700000689	2673029064	1798214424
700000691	1525214610	1798214425
700000693	3946143863	1798214425
700000210	2900222023	1798214390
700000214	4052462679	1798214390
700000219	622753765	1798214390
700000223	2238687096	1798214390
700000228	1527411368	1798214390
700000240	109352146	1798214390
700000245	2793789054	1798214391
700000249	2710830729	1798214391
700000253	1893043693	1798214391
700000257	834600229	1798214391
700000261	1697538635	1798214391
700000269	1458106079	1798214392
700000274	250886826	1798214392
700000278	4108036760	1798214392
700000282	1057379601	1798214392
700000286	4170874592	1798214392
700000290	132667250	1798214392
700000302	3695163168	1798214392
700000310	389889328	1798214392
700000315	387767849	1798214392
700000324	472706266	1798214392
700000336	1504705184	1798214393
700000340	2721814523	1798214393
700000344	3686348713	1798214393
700000349	130889690	1798214394
700000353	3273823349	1798214396
700000363	4123516511	1798214398
700000365	2812301750	1798214398
700000380	1732946627	1798214398
700000401	1128818798	1798214398
700000408	3382772277	1798214398
700000410	2044810729	1798214398
700000413	3840995023	1798214399
700000415	629117212	1798214399
700000424	3261568186	1798214399
700000433	1345042959	1798214400
700000440	90350054	1798214403
700000443	2049454149	1798214404
700000448	70173681	1798214407
700000451	550539278	1798214407
700000456	753822478	1798214407
700000461	4058574180	1798214407
700000466	2559615664	1798214407
700000471	3131255586	1798214407
700000473	2553535478	1798214407
700000478	1704631908	1798214407
700000483	1639920843	1798214407
700000502	69294079	1798214408
700000514	749685963	1798214408
700000520	814384171	1798214408
700000533	2557929535	1798214410
700000538	2825743485	1798214412
700000542	2169669563	1798214412
700000558	476403989	1798214416
700000569	2241824664	1798214416
700000573	3761955068	1798214416
700000577	4026510970	1798214416
700000582	4273683162	1798214416
700000586	3745201847	1798214417
700000591	203809647	1798214417
700000595	1151639922	1798214417
700000613	916813191	1798214417
700000621	680297328	1798214417
700000626	4102249446	1798214417
700000631	445002611	1798214417
700000651	455089666	1798214418
700000660	3476952157	1798214418
700000664	3326168989	1798214418
700000671	1298233073	1798214418
700000674	2947764901	1798214419
700000686	532963084	1798214424
700000211	2150353250	1798214390
700000215	516617199	1798214390
700000220	1774809493	1798214390
700000224	1465196922	1798214390
700000229	2179459166	1798214390
700000233	2262865259	1798214390
700000242	2158098467	1798214391
700000266	2342683895	1798214392
700000271	882198713	1798214392
700000295	1240330527	1798214392
700000299	3544475431	1798214392
700000304	2987856930	1798214392
700000308	674485637	1798214392
700000312	3615689444	1798214392
700000317	875432726	1798214392
700000321	3325610121	1798214392
700000326	2589691733	1798214392
700000330	1432182888	1798214393
700000334	3722411596	1798214393
700000342	905981412	1798214393
700000350	197307941	1798214394
700000354	582693373	1798214397
700000358	1313340972	1798214398
700000366	3016138006	1798214398
700000369	3828282107	1798214398
700000372	2507249220	1798214398
700000375	2745400893	1798214398
700000378	118222269	1798214398
700000382	3350058544	1798214398
700000391	1419423781	1798214398
700000402	675914741	1798214398
700000411	224087902	1798214398
700000417	2254119908	1798214399
700000421	3551906325	1798214399
700000426	918635128	1798214399
700000431	4005936120	1798214399
700000435	389485566	1798214402
700000442	157257096	1798214404
700000446	3713019651	1798214406
700000450	2800339037	1798214407
700000455	4085522100	1798214407
700000460	2491219770	1798214407
700000465	3939887263	1798214407
700000470	378808833	1798214407
700000477	4182292532	1798214407
700000482	3268020082	1798214407
700000484	2800339037	1798214407
700000487	848624195	1798214407
700000504	1546921155	1798214408
700000519	2593163124	1798214408
700000526	2950313784	1798214408
700000531	887552168	1798214409
700000539	1640273821	1798214412
700000551	938290935	1798214416
700000560	2423844226	1798214416
700000563	3669116937	1798214416
700000567	1441616210	1798214416
700000580	3858126263	1798214416
700000588	1000237318	1798214417
700000593	2129497306	1798214417
700000598	2639148863	1798214417
700000602	1712101849	1798214417
700000606	970503538	1798214417
700000611	4128256854	1798214417
700000616	2787270330	1798214417
700000624	2485228489	1798214417
700000629	2453859616	1798214417
700000633	2555712394	1798214417
700000637	197905790	1798214417
700000641	3667151456	1798214417
700000645	4233030473	1798214417
700000649	3312522200	1798214418
700000654	2345175021	1798214418
700000658	2655153557	1798214418
700000667	1411013533	1798214418
700000672	3328305694	1798214418
700000684	4197680779	1798214423
700000692	1955879243	1798214425
700000212	3126502627	1798214390
700000216	3733484120	1798214390
700000230	2601134610	1798214390
700000234	1794290214	1798214390
700000243	3999552287	1798214391
700000244	3765184089	1798214391
700000247	232956777	1798214391
700000255	837901795	1798214391
700000259	2718310658	1798214391
700000263	2810118159	1798214391
700000267	1358076060	1798214392
700000272	3524382117	1798214392
700000276	779334719	1798214392
700000280	2554019533	1798214392
700000292	3789577575	1798214392
700000296	3500898507	1798214392
700000300	2504830197	1798214392
700000305	3846024627	1798214392
700000313	3569326823	1798214392
700000318	1410091825	1798214392
700000322	3989944064	1798214392
700000327	858957623	1798214393
700000331	2826076002	1798214393
700000347	3520398038	1798214393
700000351	3783257686	1798214395
700000356	2196864910	1798214397
700000359	549059569	1798214398
700000364	810836130	1798214398
700000370	52856768	1798214398
700000373	1597539835	1798214398
700000383	1006685089	1798214398
700000386	1357835085	1798214398
700000394	989414986	1798214398
700000396	2439303458	1798214398
700000399	2143639101	1798214398
700000403	1367516427	1798214398
700000405	798677917	1798214398
700000414	3372573011	1798214399
700000418	63820273	1798214399
700000422	1697990173	1798214399
700000427	2840474145	1798214399
700000432	1907088408	1798214400
700000436	1476101494	1798214402
700000439	4186657867	1798214403
700000453	2548158665	1798214407
700000458	3976543076	1798214407
700000463	1504088845	1798214407
700000468	1231732944	1798214407
700000475	2432756036	1798214407
700000480	1907520525	1798214407
700000489	138615426	1798214407
700000508	89807580	1798214408
700000511	2245603230	1798214408
700000527	3602910265	1798214408
700000535	3024643396	1798214411
700000540	1371973486	1798214412
700000543	1550602044	1798214413
700000546	2477187076	1798214414
700000562	861280523	1798214416
700000566	1398845242	1798214416
700000571	1735370758	1798214416
700000575	3102601068	1798214416
700000579	811937989	1798214416
700000597	2858883213	1798214417
700000601	2450999051	1798214417
700000605	1649532329	1798214417
700000609	234225982	1798214417
700000615	3786292039	1798214417
700000619	1757803519	1798214417
700000623	3508360624	1798214417
700000628	973593413	1798214417
700000636	532467842	1798214417
700000640	1443579513	1798214417
700000644	160487549	1798214417
700000648	1738254604	1798214418
700000653	1458901180	1798214418
700000657	2883645501	1798214418
700000662	2510931930	1798214418
700000666	66777214	1798214418
700000670	832244629	1798214418
700000676	1377847979	1798214420
700000680	560474621	1798214422
700000683	2502225773	1798214423
700000700	3024015465	1798214426
700000217	278205446	1798214390
700000231	2008980407	1798214390
700000235	2716378841	1798214390
700000248	2379386285	1798214391
700000252	973276543	1798214391
700000256	2700199943	1798214391
700000260	1264862407	1798214391
700000264	271696613	1798214391
700000268	2220008588	1798214392
700000273	771742848	1798214392
700000277	2004811842	1798214392
700000281	2496652748	1798214392
700000285	3951670133	1798214392
700000289	2963306711	1798214392
700000293	3900498883	1798214392
700000301	3275556634	1798214392
700000314	1710978128	1798214392
700000319	747011315	1798214392
700000323	2145241272	1798214392
700000328	3845069965	1798214393
700000339	437268003	1798214393
700000348	851576543	1798214393
700000352	420217740	1798214396
700000360	1436333611	1798214398
700000367	126227935	1798214398
700000376	2329024507	1798214398
700000387	2806709652	1798214398
700000390	1043740861	1798214398
700000392	1720416046	1798214398
700000397	3389709709	1798214398
700000400	3360714761	1798214398
700000407	110483517	1798214398
700000423	3304214438	1798214399
700000428	1648561201	1798214399
700000429	941049526	1798214399
700000437	1006710900	1798214403
700000438	3429707266	1798214403
700000444	3243984481	1798214405
700000447	1533987746	1798214407
700000449	498240298	1798214407
700000454	194104381	1798214407
700000459	83208020	1798214407
700000464	1256095998	1798214407
700000469	2111026604	1798214407
700000476	2953672813	1798214407
700000481	444495001	1798214407
700000485	3622618817	1798214407
700000506	2758947965	1798214408
700000516	907802999	1798214408
700000525	3834395456	1798214408
700000529	1229274533	1798214408
700000532	2302685963	1798214409
700000541	1793191325	1798214412
700000544	197855143	1798214413
700000547	205389363	1798214415
700000554	1042574976	1798214416
700000568	827948086	1798214416
700000581	325370400	1798214416
700000585	3131028745	1798214417
700000590	2527588896	1798214417
700000594	1419886336	1798214417
700000599	6751354	1798214417
700000603	3025664513	1798214417
700000607	1242273268	1798214417
700000612	274873132	1798214417
700000625	187903285	1798214417
700000630	2951729562	1798214417
700000634	2890058944	1798214417
700000642	458546713	1798214417
700000650	3736556991	1798214418
700000655	562835365	1798214418
700000659	2521527006	1798214418
700000673	1484738447	1798214419
700000677	2227264784	1798214421
700000681	560474621	1798214422
700000685	461634752	1798214423
700000690	3466171681	1798214424
700000694	4232957401	1798214426
700000699	457813013	1798214426
\.
COPY public.results (id, table_id, group_id, finished_at, seat, person_id, side, place, outcome, resigned, epaulettes_worn, epaulettes_given, rated, variant, computer, climbed_ladder, streak, rating, rating_change) FROM stdin;
1	1	1	1798214387	0	1	0	1	fool	f	0	0	t	podkidnoy	\N	f	-1	960	-40
2	1	1	1798214387	1	2	1	0	win	f	0	0	t	podkidnoy	\N	f	1	1040	40
3	2	1	1798214390	0	1	0	1	fool	f	0	0	t	pairs	\N	f	-2	938	-22
4	2	1	1798214390	1	2	1	0	win	f	0	0	t	pairs	\N	f	2	1062	22
5	2	1	1798214390	2	3	0	1	fool	f	0	0	t	pairs	\N	f	-1	975	-25
6	2	1	1798214390	3	4	1	0	win	f	0	0	t	pairs	\N	f	1	1025	25
7	3	1	1798214393	0	2	0	1	fool	f	0	0	t	podkidnoy	\N	f	-1	1023	-39
8	3	1	1798214393	1	1	1	0	win	f	0	0	t	podkidnoy	\N	f	1	977	39
9	4	1	1798214399	0	1	0	0	win	f	0	0	t	perevodnoy	\N	f	2	1012	35
10	4	1	1798214399	1	2	1	1	fool	f	0	0	t	perevodnoy	\N	f	-2	1026	3
11	4	1	1798214399	2	3	10	2	fool	t	0	0	t	perevodnoy	\N	f	-2	928	-47
12	6	1	1798214407	0	1	0	0	safe	f	0	0	t	podkidnoy	\N	f	0	1032	20
13	6	1	1798214407	1	2	1	1	fool	t	0	0	t	podkidnoy	\N	f	-3	1004	-22
14	6	1	1798214407	2	3	0	0	safe	f	0	0	t	podkidnoy	\N	f	0	954	26
15	7	\N	1798214407	0	1	0	1	fool	f	0	0	f	japanese	baseline	f	-1	\N	\N
16	8	\N	1798214407	0	2	8	1	fool	t	0	0	f	podkidnoy	baseline	f	-1	\N	\N
17	11	5	1798214418	0	12	0	0	draw	f	0	0	t	podkidnoy	\N	f	0	1000	0
18	11	5	1798214418	1	13	1	0	draw	f	0	0	t	podkidnoy	\N	f	0	1000	0
\.
COPY public.rivalries (person_id, rival_id, games, ahead, behind, familiarity, met_at) FROM stdin;
1	4	1	0	1	1	1798214390
3	4	1	0	1	1	1798214390
4	1	1	1	0	1	1798214390
4	3	1	1	0	1	1798214390
1	2	5	3	2	4.999966190893533	1798214407
1	3	1	1	0	1	1798214399
2	1	5	2	3	4.999966190893533	1798214407
2	3	3	2	1	2.9999856740993645	1798214407
3	1	1	0	1	1	1798214399
3	2	3	1	2	2.9999856740993645	1798214407
12	13	1	0	0	1	1798214418
13	12	1	0	0	1	1798214418
\.
COPY public.seats (table_id, number, person_id, computer, presence, gone_at, timeouts, wants_stop, was_fool, ladder_steps, open) FROM stdin;
1	0	1	\N	here	0	0	f	f	0	f
1	1	2	\N	here	0	0	f	f	0	f
2	0	1	\N	here	0	0	f	f	0	f
2	1	2	\N	here	0	0	f	f	0	f
2	2	3	\N	here	0	0	f	f	0	f
2	3	4	\N	here	0	0	f	f	0	f
3	0	2	\N	here	0	0	f	f	0	f
3	1	1	\N	here	0	0	f	f	0	f
4	0	1	\N	here	0	0	f	f	0	f
4	1	2	\N	here	0	0	f	f	0	f
4	2	3	\N	left	9	0	f	f	0	f
5	0	1	\N	here	0	0	f	f	0	f
5	1	2	\N	here	0	0	f	f	0	f
5	2	3	\N	here	0	0	f	f	0	f
6	0	1	\N	here	0	0	f	f	0	f
6	1	2	\N	left	10	0	f	f	0	f
6	2	3	\N	here	0	0	f	f	0	f
7	0	1	\N	here	0	0	f	f	0	f
7	1	\N	baseline	here	0	0	f	f	0	f
8	0	2	\N	left	0	0	f	f	0	f
8	1	\N	baseline	here	0	0	f	f	0	f
9	0	7	\N	here	0	0	f	f	0	t
9	1	8	\N	here	0	0	f	f	0	t
9	2	9	\N	here	0	0	f	f	0	t
10	0	10	\N	here	0	0	f	f	0	t
10	1	11	\N	here	0	0	f	f	0	t
10	2	\N	baseline	here	0	0	f	f	0	t
10	3	\N	baseline	here	0	0	f	f	0	t
11	0	12	\N	here	0	0	f	f	0	f
11	1	13	\N	here	0	0	f	f	0	f
12	0	12	\N	here	0	0	f	f	0	t
12	1	13	\N	here	0	0	f	f	0	t
13	0	14	\N	here	0	0	f	f	0	t
13	1	15	\N	here	0	0	f	f	0	t
14	0	16	\N	here	0	0	f	f	0	t
14	1	\N	baseline	here	0	0	f	f	0	t
15	0	17	\N	here	0	0	f	f	0	t
16	0	19	\N	here	0	0	f	f	0	t
\.
COPY public.skills (person_id, mu, sigma) FROM stdin;
4	26.693448978198756	8.177350971101047
1	27.150774181785437	7.579298546602379
2	25.27915136752452	7.470064891238777
3	21.956933154664593	7.798141707121932
12	25	8.06590141354368
13	25	8.06590141354368
\.
COPY public.standings (board, person_id, listed, score, games, wins, fools, epaulettes) FROM stdin;
all	1	t	32	5	2	2	0
month:2026-12	1	t	32	5	2	2	0
group:1	1	t	32	5	2	2	0
all	2	t	4	5	2	3	0
month:2026-12	2	t	4	5	2	3	0
group:1	2	t	4	5	2	3	0
group:1	3	t	-46	3	0	2	0
all	4	f	25	1	1	0	0
month:2026-12	4	f	25	1	1	0	0
group:1	4	f	25	1	1	0	0
all	3	f	-46	3	0	2	0
month:2026-12	3	f	-46	3	0	2	0
all	12	t	0	1	0	0	0
month:2026-12	12	t	0	1	0	0	0
group:5	12	t	0	1	0	0	0
all	13	t	0	1	0	0	0
month:2026-12	13	t	0	1	0	0	0
group:5	13	t	0	1	0	0	0
\.
SELECT pg_catalog.setval('public.chat_groups_id_seq', 6, true);
SELECT pg_catalog.setval('public.game_tables_id_seq', 16, true);
SELECT pg_catalog.setval('public.people_id_seq', 20, true);
SELECT pg_catalog.setval('public.results_id_seq', 18, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.chat_groups
    ADD CONSTRAINT pk_chat_groups PRIMARY KEY (id);
ALTER TABLE ONLY public.game_tables
    ADD CONSTRAINT pk_game_tables PRIMARY KEY (id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT pk_moves PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT pk_people PRIMARY KEY (id);
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT pk_posts PRIMARY KEY (table_id, slot);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (update_id, fingerprint);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (id);
ALTER TABLE ONLY public.rivalries
    ADD CONSTRAINT pk_rivalries PRIMARY KEY (person_id, rival_id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.skills
    ADD CONSTRAINT pk_skills PRIMARY KEY (person_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (board, person_id);
ALTER TABLE ONLY public.chat_groups
    ADD CONSTRAINT uq_chat_groups_telegram_id UNIQUE (telegram_id);
ALTER TABLE ONLY public.game_tables
    ADD CONSTRAINT uq_game_tables_group_id_open_topic UNIQUE (group_id, open_topic);
ALTER TABLE ONLY public.game_tables
    ADD CONSTRAINT uq_game_tables_rematch_of UNIQUE (rematch_of);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT uq_people_telegram_id UNIQUE (telegram_id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT uq_results_table_id_seat UNIQUE (table_id, seat);
CREATE INDEX ix_game_tables_group_id_status_id ON public.game_tables USING btree (group_id, status, id);
CREATE INDEX ix_game_tables_status_kind ON public.game_tables USING btree (status, kind);
CREATE INDEX ix_game_tables_unsettled ON public.game_tables USING btree (unsettled);
CREATE INDEX ix_receipts_handled_at ON public.receipts USING btree (handled_at);
CREATE INDEX ix_results_person_id_rated_id ON public.results USING btree (person_id, rated, id);
CREATE INDEX ix_results_tallies ON public.results USING btree (person_id, rated, variant, computer, outcome, epaulettes_worn, epaulettes_given, streak);
CREATE INDEX ix_seats_person_id_open_table_id ON public.seats USING btree (person_id, open, table_id);
CREATE INDEX ix_standings_board_listed_score_person_id ON public.standings USING btree (board, listed, score, person_id);
CREATE INDEX ix_standings_person_id ON public.standings USING btree (person_id);
ALTER TABLE ONLY public.game_tables
    ADD CONSTRAINT fk_game_tables_group_id FOREIGN KEY (group_id) REFERENCES public.chat_groups(id);
ALTER TABLE ONLY public.game_tables
    ADD CONSTRAINT fk_game_tables_rematch_of FOREIGN KEY (rematch_of) REFERENCES public.game_tables(id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT fk_moves_table_id FOREIGN KEY (table_id) REFERENCES public.game_tables(id);
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT fk_posts_table_id FOREIGN KEY (table_id) REFERENCES public.game_tables(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_group_id FOREIGN KEY (group_id) REFERENCES public.chat_groups(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_person_id FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_table_id FOREIGN KEY (table_id) REFERENCES public.game_tables(id);
ALTER TABLE ONLY public.rivalries
    ADD CONSTRAINT fk_rivalries_person_id FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.rivalries
    ADD CONSTRAINT fk_rivalries_rival_id FOREIGN KEY (rival_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_person_id FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_table_id FOREIGN KEY (table_id) REFERENCES public.game_tables(id);
ALTER TABLE ONLY public.skills
    ADD CONSTRAINT fk_skills_person_id FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_person_id FOREIGN KEY (person_id) REFERENCES public.people(id);
