-- pg_dump of the tables of an empty shop at schema 0012. It never changes.
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.announcements (
    channel text NOT NULL COLLATE pg_catalog."C",
    event_id integer NOT NULL,
    case_id text NOT NULL COLLATE pg_catalog."C",
    what text NOT NULL COLLATE pg_catalog."C",
    at timestamp without time zone NOT NULL
);
CREATE TABLE public.cases (
    number integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    request_id text NOT NULL COLLATE pg_catalog."C",
    request_digest text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    conversation_id text COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    request json NOT NULL,
    order_snapshot json,
    policy_id text COLLATE pg_catalog."C",
    quote json,
    draft text COLLATE pg_catalog."C",
    drafted_by text COLLATE pg_catalog."C",
    warning text COLLATE pg_catalog."C",
    alarm text COLLATE pg_catalog."C",
    last_act json,
    claimed_by text COLLATE pg_catalog."C",
    crashes integer NOT NULL,
    next_run_at timestamp without time zone,
    opened_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    closed_at timestamp without time zone,
    assignee text COLLATE pg_catalog."C",
    verdict text COLLATE pg_catalog."C",
    waits_on text COLLATE pg_catalog."C",
    reopened_from text COLLATE pg_catalog."C",
    urgent boolean DEFAULT false NOT NULL,
    overdue boolean DEFAULT false NOT NULL,
    waiting_since timestamp without time zone,
    remind_at timestamp without time zone,
    due_at timestamp without time zone,
    offer json,
    last_trace text COLLATE pg_catalog."C",
    cause_trace text COLLATE pg_catalog."C",
    caused_at timestamp without time zone
);
CREATE SEQUENCE public.cases_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.cases_number_seq OWNED BY public.cases.number;
CREATE TABLE public.conversations (
    id text NOT NULL COLLATE pg_catalog."C",
    state json NOT NULL,
    updated_at timestamp without time zone NOT NULL
);
CREATE TABLE public.deliveries (
    number integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    body json NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    detail text COLLATE pg_catalog."C",
    tries integer NOT NULL,
    next_try_at timestamp without time zone,
    created_at timestamp without time zone NOT NULL,
    ended_at timestamp without time zone
);
CREATE SEQUENCE public.deliveries_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.deliveries_number_seq OWNED BY public.deliveries.number;
CREATE TABLE public.event_texts (
    event_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.events (
    id integer NOT NULL,
    case_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL COLLATE pg_catalog."C",
    at timestamp without time zone NOT NULL,
    data json NOT NULL
);
CREATE SEQUENCE public.events_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;
CREATE TABLE public.forgotten_orders (
    order_id text NOT NULL COLLATE pg_catalog."C",
    at timestamp without time zone NOT NULL
);
CREATE TABLE public.handovers (
    id integer NOT NULL,
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    case_id text COLLATE pg_catalog."C",
    why text NOT NULL COLLATE pg_catalog."C",
    opened_at timestamp without time zone NOT NULL,
    closed_at timestamp without time zone,
    closed_by text COLLATE pg_catalog."C"
);
CREATE SEQUENCE public.handovers_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.handovers_id_seq OWNED BY public.handovers.id;
CREATE TABLE public.hits (
    digest text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    until timestamp without time zone NOT NULL
);
CREATE TABLE public.imports (
    id text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    correcting boolean NOT NULL,
    applied integer NOT NULL,
    counts json NOT NULL,
    touched_at timestamp without time zone NOT NULL
);
CREATE TABLE public.known_orders (
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.mails (
    number integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    conversation_id text COLLATE pg_catalog."C",
    case_id text COLLATE pg_catalog."C",
    recipient text COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    detail text COLLATE pg_catalog."C",
    tries integer NOT NULL,
    next_try_at timestamp without time zone,
    created_at timestamp without time zone NOT NULL,
    ended_at timestamp without time zone
);
CREATE SEQUENCE public.mails_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.mails_number_seq OWNED BY public.mails.number;
CREATE TABLE public.messages (
    number integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    conversation_id text COLLATE pg_catalog."C",
    case_id text COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    body json NOT NULL,
    reply_to text COLLATE pg_catalog."C",
    at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.messages_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.messages_number_seq OWNED BY public.messages.number;
CREATE TABLE public.order_checks (
    order_id text NOT NULL COLLATE pg_catalog."C",
    asked_at timestamp without time zone NOT NULL,
    found boolean NOT NULL,
    elsewhere_before text COLLATE pg_catalog."C",
    elsewhere_after text COLLATE pg_catalog."C"
);
CREATE TABLE public.orders (
    id text NOT NULL COLLATE pg_catalog."C",
    lookup_key text NOT NULL COLLATE pg_catalog."C",
    email text COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C",
    elsewhere text NOT NULL COLLATE pg_catalog."C",
    flag text COLLATE pg_catalog."C",
    updated_at timestamp without time zone NOT NULL
);
CREATE TABLE public.payouts (
    id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    case_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    approval_id integer NOT NULL,
    payment_index integer NOT NULL,
    method text NOT NULL COLLATE pg_catalog."C",
    payment_reference text COLLATE pg_catalog."C",
    amount_minor bigint NOT NULL,
    currency text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    detail text COLLATE pg_catalog."C",
    needs_staff boolean NOT NULL,
    replaced boolean NOT NULL,
    resend_refused boolean NOT NULL,
    tries integer NOT NULL,
    version integer NOT NULL,
    sent_at timestamp without time zone,
    next_check_at timestamp without time zone,
    created_at timestamp without time zone NOT NULL,
    in_flight_until timestamp without time zone,
    CONSTRAINT ck_payouts_positive CHECK ((amount_minor > 0))
);
CREATE TABLE public.photos (
    number integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    message_id text COLLATE pg_catalog."C",
    case_id text COLLATE pg_catalog."C",
    at timestamp without time zone NOT NULL,
    thumbnail bytea NOT NULL,
    picture bytea NOT NULL
);
CREATE SEQUENCE public.photos_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.photos_number_seq OWNED BY public.photos.number;
CREATE TABLE public.policy_versions (
    id text NOT NULL COLLATE pg_catalog."C",
    body json NOT NULL
);
CREATE TABLE public.processes (
    id text NOT NULL COLLATE pg_catalog."C",
    seen_at timestamp without time zone NOT NULL,
    body json NOT NULL
);
CREATE TABLE public.products (
    key text NOT NULL COLLATE pg_catalog."C",
    name_key text COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.reservations (
    id integer NOT NULL,
    case_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    part text NOT NULL COLLATE pg_catalog."C",
    turn integer NOT NULL,
    taken bigint NOT NULL,
    left_before bigint NOT NULL,
    value_minor bigint NOT NULL,
    released_at timestamp without time zone,
    CONSTRAINT ck_reservations_within_what_is_left CHECK (((taken > 0) AND (taken <= left_before)))
);
CREATE SEQUENCE public.reservations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.reservations_id_seq OWNED BY public.reservations.id;
CREATE TABLE public.shop (
    key text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.sign_in_links (
    digest text NOT NULL COLLATE pg_catalog."C",
    mail_id text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.sign_ins (
    id text NOT NULL COLLATE pg_catalog."C",
    staff_name text NOT NULL COLLATE pg_catalog."C",
    at timestamp without time zone NOT NULL
);
CREATE TABLE public.spans (
    number bigint NOT NULL,
    case_id text COLLATE pg_catalog."C",
    conversation text COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    trace_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    attributes text NOT NULL COLLATE pg_catalog."C",
    start_ns bigint NOT NULL,
    end_ns bigint NOT NULL
);
CREATE SEQUENCE public.spans_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.spans_number_seq OWNED BY public.spans.number;
CREATE TABLE public.staff (
    name text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    password_hash text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp without time zone NOT NULL,
    disabled_at timestamp without time zone
);
CREATE TABLE public.staged (
    import_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    file_number integer NOT NULL,
    place text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C",
    email text COLLATE pg_catalog."C",
    elsewhere text COLLATE pg_catalog."C",
    problem text COLLATE pg_catalog."C"
);
CREATE TABLE public.tokens (
    digest text NOT NULL COLLATE pg_catalog."C",
    staff_name text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp without time zone NOT NULL
);
ALTER TABLE ONLY public.cases ALTER COLUMN number SET DEFAULT nextval('public.cases_number_seq'::regclass);
ALTER TABLE ONLY public.deliveries ALTER COLUMN number SET DEFAULT nextval('public.deliveries_number_seq'::regclass);
ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);
ALTER TABLE ONLY public.handovers ALTER COLUMN id SET DEFAULT nextval('public.handovers_id_seq'::regclass);
ALTER TABLE ONLY public.mails ALTER COLUMN number SET DEFAULT nextval('public.mails_number_seq'::regclass);
ALTER TABLE ONLY public.messages ALTER COLUMN number SET DEFAULT nextval('public.messages_number_seq'::regclass);
ALTER TABLE ONLY public.photos ALTER COLUMN number SET DEFAULT nextval('public.photos_number_seq'::regclass);
ALTER TABLE ONLY public.reservations ALTER COLUMN id SET DEFAULT nextval('public.reservations_id_seq'::regclass);
ALTER TABLE ONLY public.spans ALTER COLUMN number SET DEFAULT nextval('public.spans_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0012');
INSERT INTO public.shop VALUES ('payout_prefix', 'rba52c84ee');
INSERT INTO public.shop VALUES ('hits_secret', 'not-a-secret');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (channel, event_id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.forgotten_orders
    ADD CONSTRAINT forgotten_orders_pkey PRIMARY KEY (order_id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hits
    ADD CONSTRAINT hits_pkey PRIMARY KEY (digest, id);
ALTER TABLE ONLY public.known_orders
    ADD CONSTRAINT known_orders_pkey PRIMARY KEY (conversation_id, order_id);
ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT pk_cases PRIMARY KEY (number);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT pk_conversations PRIMARY KEY (id);
ALTER TABLE ONLY public.event_texts
    ADD CONSTRAINT pk_event_texts PRIMARY KEY (event_id, name);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT pk_imports PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT pk_messages PRIMARY KEY (number);
ALTER TABLE ONLY public.order_checks
    ADD CONSTRAINT pk_order_checks PRIMARY KEY (order_id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT pk_orders PRIMARY KEY (id);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT pk_payouts PRIMARY KEY (id);
ALTER TABLE ONLY public.policy_versions
    ADD CONSTRAINT pk_policy_versions PRIMARY KEY (id);
ALTER TABLE ONLY public.products
    ADD CONSTRAINT pk_products PRIMARY KEY (key);
ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT pk_reservations PRIMARY KEY (id);
ALTER TABLE ONLY public.shop
    ADD CONSTRAINT pk_shop PRIMARY KEY (key);
ALTER TABLE ONLY public.staff
    ADD CONSTRAINT pk_staff PRIMARY KEY (name);
ALTER TABLE ONLY public.staged
    ADD CONSTRAINT pk_staged PRIMARY KEY (import_id, key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (digest);
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.spans
    ADD CONSTRAINT spans_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT uq_cases_id UNIQUE (id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT uq_cases_request_id UNIQUE (request_id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT uq_deliveries_id UNIQUE (id);
ALTER TABLE ONLY public.mails
    ADD CONSTRAINT uq_mails_id UNIQUE (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT uq_messages_id UNIQUE (id);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT uq_payouts_key UNIQUE (key);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT uq_photos_id UNIQUE (id);
ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT uq_reservations_order_id_kind_part_turn UNIQUE (order_id, kind, part, turn);
CREATE INDEX ix_cases_alarm ON public.cases USING btree (alarm) WHERE (alarm IS NOT NULL);
CREATE INDEX ix_cases_assignee ON public.cases USING btree (assignee);
CREATE INDEX ix_cases_conversation_id ON public.cases USING btree (conversation_id);
CREATE INDEX ix_cases_next_run_at ON public.cases USING btree (next_run_at);
CREATE INDEX ix_cases_opened_at ON public.cases USING btree (opened_at);
CREATE INDEX ix_cases_order_id ON public.cases USING btree (order_id);
CREATE INDEX ix_cases_overdue_due_at ON public.cases USING btree (overdue, due_at);
CREATE INDEX ix_cases_queue ON public.cases USING btree (waits_on, urgent DESC, due_at, number);
CREATE INDEX ix_cases_remind_at ON public.cases USING btree (remind_at);
CREATE INDEX ix_cases_status_number ON public.cases USING btree (status, number);
CREATE INDEX ix_deliveries_kind_ended_at ON public.deliveries USING btree (kind, ended_at);
CREATE INDEX ix_deliveries_next_try_at ON public.deliveries USING btree (next_try_at);
CREATE INDEX ix_events_case_id ON public.events USING btree (case_id);
CREATE INDEX ix_events_kind_at ON public.events USING btree (kind, at);
CREATE INDEX ix_handovers_closed_at ON public.handovers USING btree (closed_at);
CREATE INDEX ix_handovers_conversation_id ON public.handovers USING btree (conversation_id);
CREATE INDEX ix_known_orders_order_id ON public.known_orders USING btree (order_id);
CREATE INDEX ix_mails_case_id ON public.mails USING btree (case_id);
CREATE INDEX ix_mails_conversation_id ON public.mails USING btree (conversation_id);
CREATE INDEX ix_mails_next_try_at ON public.mails USING btree (next_try_at);
CREATE INDEX ix_mails_recipient ON public.mails USING btree (recipient);
CREATE INDEX ix_mails_status_ended_at ON public.mails USING btree (status, ended_at);
CREATE INDEX ix_messages_case_id ON public.messages USING btree (case_id);
CREATE INDEX ix_messages_conversation_id_number ON public.messages USING btree (conversation_id, number);
CREATE INDEX ix_messages_reply_to ON public.messages USING btree (reply_to);
CREATE INDEX ix_orders_email ON public.orders USING btree (email);
CREATE INDEX ix_orders_lookup_key ON public.orders USING btree (lookup_key);
CREATE INDEX ix_payouts_case_id ON public.payouts USING btree (case_id);
CREATE INDEX ix_payouts_next_check_at ON public.payouts USING btree (next_check_at);
CREATE INDEX ix_payouts_order_id ON public.payouts USING btree (order_id);
CREATE INDEX ix_payouts_sent_at ON public.payouts USING btree (sent_at);
CREATE INDEX ix_photos_case_id ON public.photos USING btree (case_id);
CREATE INDEX ix_photos_conversation_id ON public.photos USING btree (conversation_id);
CREATE INDEX ix_products_name_key ON public.products USING btree (name_key);
CREATE INDEX ix_reservations_case_id ON public.reservations USING btree (case_id);
CREATE INDEX ix_sign_in_links_mail_id ON public.sign_in_links USING btree (mail_id);
CREATE INDEX ix_spans_case_id_conversation ON public.spans USING btree (case_id, conversation);
CREATE UNIQUE INDEX uq_payouts_current ON public.payouts USING btree (case_id, payment_index) WHERE ((NOT replaced) AND (status <> 'cancelled'::text));
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.events(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT fk_cases_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT fk_cases_order_id FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT fk_cases_policy_id FOREIGN KEY (policy_id) REFERENCES public.policy_versions(id);
ALTER TABLE ONLY public.event_texts
    ADD CONSTRAINT fk_event_texts_event_id FOREIGN KEY (event_id) REFERENCES public.events(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_case_id FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_case_id FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);
ALTER TABLE ONLY public.order_checks
    ADD CONSTRAINT fk_order_checks_order_id FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT fk_payouts_approval_id FOREIGN KEY (approval_id) REFERENCES public.events(id);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT fk_payouts_case_id FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT fk_payouts_order_id FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT fk_reservations_case_id FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT fk_reservations_order_id FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.staged
    ADD CONSTRAINT fk_staged_import_id FOREIGN KEY (import_id) REFERENCES public.imports(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_staff_name FOREIGN KEY (staff_name) REFERENCES public.staff(name);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);
ALTER TABLE ONLY public.known_orders
    ADD CONSTRAINT known_orders_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);
ALTER TABLE ONLY public.known_orders
    ADD CONSTRAINT known_orders_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);
ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_mail_id_fkey FOREIGN KEY (mail_id) REFERENCES public.mails(id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_staff_name_fkey FOREIGN KEY (staff_name) REFERENCES public.staff(name);
